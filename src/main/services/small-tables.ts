import type { smallTableCalls } from '#shared/contract/small-tables.ts'
import type { Handlers } from './dispatch.ts'

export const smallTableHandlers: Handlers<typeof smallTableCalls> = {
  'tables.save': async ({ file, ...input }, { files, jobs, signal }) =>
    files.write(file, await jobs.run('writeSmallTable', input, {}, signal)),
}
