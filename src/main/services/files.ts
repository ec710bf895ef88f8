import { randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { rename, rm, writeFile } from 'node:fs/promises'
import { basename, dirname, join, resolve } from 'node:path'
import { explainStoreError } from '#main/store/failures.ts'
import type { Source } from '#main/tasks/reading.ts'
import type { ChosenFile, fileCalls, TableSource } from '#shared/contract/files.ts'
import { AppError } from '#shared/errors.ts'
import { explainFileError } from '#shared/file-errors.ts'
import { fileMessages } from '#shared/locales/files.ts'
import type { Handlers } from './dispatch.ts'

/** What the user allowed by choosing a file. `create` never touches a file that exists. */
export type Access = 'read' | 'create' | 'replace'

/** The only place where a token becomes a path. */
export interface Files {
  choose(path: string, access: Access): ChosenFile
  pathToRead(file: ChosenFile): string
  locate(source: TableSource): Source
  /** Writes the file whole or not at all. */
  write(file: ChosenFile, bytes: Uint8Array): Promise<void>
  /** The same for a job's large output: `work` writes a draft, which then takes the file's place. */
  fill<Result>(file: ChosenFile, work: (draftPath: string) => Promise<Result>): Promise<Result>
}

export function createFiles(): Files {
  const chosen = new Map<string, { path: string; access: Access }>()

  function lookUp({ token }: ChosenFile, allowed: Access[]): { path: string; access: Access } {
    const choice = chosen.get(token)
    if (!choice || !allowed.includes(choice.access)) throw new AppError(fileMessages.fileNotChosen())
    return choice
  }

  const pathToRead = (file: ChosenFile): string => lookUp(file, ['read']).path

  async function fill<Result>(file: ChosenFile, work: (draft: string) => Promise<Result>): Promise<Result> {
    const { path, access } = lookUp(file, ['create', 'replace'])
    return writeWhole(path, access, work)
  }

  return {
    choose(path, access) {
      const token = randomUUID()
      chosen.set(token, { path: resolve(path), access })
      return { token, name: basename(path) }
    },
    pathToRead,
    locate: (source) => ('pasted' in source ? source : { name: source.name, path: pathToRead(source) }),
    write: (file, bytes) => fill(file, (draft) => writeFile(draft, bytes, { flush: true })),
    fill,
  }
}

export async function writeWhole<Result>(
  path: string,
  access: Access,
  work: (draft: string) => Promise<Result>,
): Promise<Result> {
  const draft = join(dirname(path), `.${randomUUID()}.tmp`)
  const spareExisting = (): void => {
    if (access === 'create' && existsSync(path)) throw new AppError(fileMessages.fileExists({ path }))
  }
  try {
    // A place that cannot be written to is refused before the work, not after it.
    spareExisting()
    await writeFile(draft, '')
    const result = await work(draft)
    spareExisting()
    await rename(draft, path)
    return result
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined)
    throw explainStoreError(explainFileError(error, existsSync(dirname(path)) ? path : dirname(path)), path)
  }
}

export const fileHandlers: Handlers<typeof fileCalls> = {
  'files.write': ({ file, bytes }, { files }) => files.write(file, bytes),
}
