import Sqlite from 'better-sqlite3'
import { rmSync } from 'node:fs'
import { AppError } from '#shared/errors.ts'
import { workspaceMessages } from '#shared/locales/workspace.ts'
import { isBusy } from './failures.ts'
import { MIGRATIONS } from './migrations.ts'

export type Database = Sqlite.Database

/** "GELM": tells our files from other SQLite databases. */
const APPLICATION_ID = 0x47454c4d
const BUSY_TIMEOUT_MS = 30_000
/** Most of a workspace is large blobs, and each page of them costs several system calls. */
const PAGE_BYTES = 16_384
const CHECKPOINT_BYTES = 4 * 2 ** 20
/** The system caches the file too, so more would only grow the app with each experiment. */
const CACHE_BYTES = 4 * 2 ** 20

export function openDatabase(path: string, migrations: string[] = MIGRATIONS): Database {
  const db = new Sqlite(path, { timeout: BUSY_TIMEOUT_MS })
  try {
    const version = checkFormat(db, migrations)
    // These only take hold before the first table exists.
    if (version === 0) db.exec(`PRAGMA page_size = ${PAGE_BYTES}; PRAGMA auto_vacuum = INCREMENTAL`)
    switchToWal(db)
    db.pragma('synchronous = FULL')
    db.pragma(`wal_autocheckpoint = ${CHECKPOINT_BYTES / PAGE_BYTES}`)
    db.pragma(`cache_size = ${CACHE_BYTES / PAGE_BYTES}`)
    db.pragma('foreign_keys = ON')
    db.pragma('secure_delete = FAST')
    if (version < migrations.length) migrate(db, version, migrations)
    return db
  } catch (error) {
    db.close()
    throw error
  }
}

/** Refuses a stranger's database and a newer release's, without writing. Gives 0 for an empty one. */
export function checkFormat(db: Database, migrations: string[] = MIGRATIONS): number {
  const [version, application, tables] = db
    .prepare(
      'SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema) FROM pragma_user_version, pragma_application_id',
    )
    .raw()
    .get() as number[]
  const path = db.name
  if (tables > 0 && application !== APPLICATION_ID)
    throw new AppError(workspaceMessages.notAWorkspace({ path }))
  if (version > migrations.length) throw new AppError(workspaceMessages.newerWorkspace({ path }))
  return version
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

export function databaseBytes(db: Database): number {
  return db
    .prepare('SELECT page_count * page_size FROM pragma_page_count, pragma_page_size')
    .pluck()
    .get() as number
}

/** When several processes create one workspace at once, this switch fails instead of waiting its turn. */
function switchToWal(db: Database): void {
  const deadline = Date.now() + BUSY_TIMEOUT_MS
  for (;;) {
    try {
      db.pragma('journal_mode = WAL')
      return
    } catch (error) {
      if (!isBusy(error) || Date.now() > deadline) throw error
    }
  }
}

function migrate(db: Database, from: number, migrations: string[]): void {
  if (from > 0) {
    const copy = `${db.name}.format-${from}`
    rmSync(copy, { force: true })
    db.prepare('VACUUM INTO ?').run(copy)
  }
  transact(db, () => {
    // Read again under the lock: another process may have migrated meanwhile.
    for (const migration of migrations.slice(checkFormat(db, migrations))) db.exec(migration)
    db.pragma(`application_id = ${APPLICATION_ID}`)
    db.pragma(`user_version = ${migrations.length}`)
  })
}
