import Sqlite from 'better-sqlite3'
import { AppError } from '#shared/errors.ts'
import { workspaceMessages } from '#shared/locales/workspace.ts'
import { checkFormat, type Database } from './database.ts'
import { explainStoreError } from './failures.ts'

/** Copies a consistent state, a few pages at a time, while the database stays in use. */
export async function copyDatabase(db: Database, path: string): Promise<void> {
  await db.backup(path)
  // Out of WAL mode the copy is one file, which opens from a read-only disc too.
  new Sqlite(path).exec('PRAGMA journal_mode = DELETE').close()
}

/** Opens a backup for reading, once every page of it has been checked. */
export function openBackup(path: string): Database {
  let backup: Database | undefined
  try {
    backup = new Sqlite(path, { readonly: true })
    if (checkFormat(backup) === 0) throw new AppError(workspaceMessages.notAWorkspace({ path }))
    if (backup.pragma('quick_check(1)', { simple: true }) !== 'ok')
      throw new AppError(workspaceMessages.workspaceDamaged({ path }))
    return backup
  } catch (error) {
    backup?.close()
    throw explainStoreError(error, path)
  }
}
