import { getChosen } from '#main/store/comparison.ts'
import type { comparisonCalls } from '#shared/contract/comparison.ts'
import type { Handlers } from './dispatch.ts'

// The statistics load on demand, so that other commands start without them.
export const comparisonHandlers: Handlers<typeof comparisonCalls> = {
  async 'comparison.summary'({ against, ...selection }, { workspace }) {
    const { compare } = await import('#shared/comparison/compare.ts')
    return compare(getChosen(workspace.db, selection), against)
  },
}
