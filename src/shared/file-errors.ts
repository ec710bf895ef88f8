import { AppError, type FailureKind } from './errors.ts'
import { fileMessages } from './locales/files.ts'
import type { Message } from './text.ts'

const CAUSES: Record<string, [(params: { path: string }) => Message, FailureKind] | undefined> = {
  ENOENT: [fileMessages.fileMissing, 'input'],
  ENOTDIR: [fileMessages.fileMissing, 'input'],
  EISDIR: [fileMessages.fileIsFolder, 'input'],
  EEXIST: [fileMessages.fileExists, 'input'],
  EACCES: [fileMessages.fileForbidden, 'input'],
  EPERM: [fileMessages.fileForbidden, 'input'],
  EBUSY: [fileMessages.fileForbidden, 'input'],
  EROFS: [fileMessages.fileForbidden, 'input'],
  ENOSPC: [fileMessages.diskFull, 'system'],
  EDQUOT: [fileMessages.diskFull, 'system'],
}

/** Words a file system error for the user. Any other error comes back as it is. */
export function explainFileError(error: unknown, path: string): unknown {
  const cause = error instanceof Error && 'code' in error ? CAUSES[String(error.code)] : undefined
  return cause ? new AppError(cause[0]({ path }), cause[1]) : error
}
