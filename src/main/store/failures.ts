import Sqlite from 'better-sqlite3'
import { AppError } from '#shared/errors.ts'
import { fileMessages } from '#shared/locales/files.ts'
import { workspaceMessages } from '#shared/locales/workspace.ts'
import type { Message } from '#shared/text.ts'

/** By the start of SQLite's code. A full disk first shows when the WAL's index cannot grow. */
const CAUSES: [RegExp, (params: { path: string }) => Message][] = [
  [/^SQLITE_(FULL|IOERR_SHMSIZE)/, fileMessages.diskFull],
  [/^SQLITE_(READONLY|CANTOPEN|PERM)/, workspaceMessages.workspaceReadOnly],
  [/^SQLITE_(CORRUPT|NOTADB)/, workspaceMessages.workspaceDamaged],
  [/^SQLITE_BUSY/, workspaceMessages.workspaceBusy],
  [/^SQLITE_IOERR/, workspaceMessages.diskFailed],
]

/** Words a database error for the user. Any other error comes back as it is. */
export function explainStoreError(error: unknown, path: string): unknown {
  const cause = error instanceof Sqlite.SqliteError && CAUSES.find(([code]) => code.test(error.code))
  return cause ? new AppError(cause[1]({ path }), 'system') : error
}

export function isBusy(error: unknown): boolean {
  return error instanceof Sqlite.SqliteError && error.code.startsWith('SQLITE_BUSY')
}
