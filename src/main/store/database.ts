import Sqlite from 'better-sqlite3'
import { AppError } from '#shared/errors.ts'
import { workspaceMessages } from '#shared/locales/workspace.ts'
import { MIGRATIONS } from './migrations.ts'

export type Database = Sqlite.Database

const BUSY_TIMEOUT_MS = 30_000

export function openDatabase(path: string): Database {
  const db = new Sqlite(path, { timeout: BUSY_TIMEOUT_MS })
  try {
    if (schemaVersion(db) > MIGRATIONS.length) throw new AppError(workspaceMessages.newerWorkspace({ path }))
    // Only takes hold before the first table exists.
    if (schemaVersion(db) === 0) db.pragma('auto_vacuum = INCREMENTAL')
    db.pragma('journal_mode = WAL')
    db.pragma('synchronous = FULL')
    db.pragma('foreign_keys = ON')
    db.pragma('secure_delete = FAST')
    if (schemaVersion(db) < MIGRATIONS.length) migrate(db)
    return db
  } catch (error) {
    db.close()
    throw error
  }
}

/** Takes the write lock first, because a transaction that upgrades to it fails at once under another writer. */
export function transact<Result>(db: Database, work: () => Result): Result {
  return db.transaction(work).immediate()
}

/** Differs from its last value whenever this connection or another one has written. */
export function changeMark(db: Database): string {
  return db
    .prepare(`SELECT total_changes() || ':' || data_version FROM pragma_data_version`)
    .pluck()
    .get() as string
}

function schemaVersion(db: Database): number {
  return db.pragma('user_version', { simple: true }) as number
}

function migrate(db: Database): void {
  transact(db, () => {
    // Read again under the lock: another process may have migrated meanwhile.
    for (const migration of MIGRATIONS.slice(schemaVersion(db))) db.exec(migration)
    db.pragma(`user_version = ${MIGRATIONS.length}`)
  })
}
