// Several processes write to one workspace, so unfinished work names its owner. An owner holds a lock on
// a file of its own. The system frees that lock when the process dies, and unlike a process id it is
// never handed to a stranger.
import Sqlite from 'better-sqlite3'
import { randomUUID } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { transact, type Database } from './database.ts'
import { isBusy } from './failures.ts'

export interface Owner {
  name: string
  release(): void
}

export function becomeOwner(folder: string): Owner {
  const name = randomUUID()
  mkdirSync(join(folder, 'locks'), { recursive: true })
  removeStaleLocks(folder)
  const lock = takeLock(lockPath(folder, name))
  return {
    name,
    release() {
      lock.close()
      rmSync(lockPath(folder, name), { force: true })
    },
  }
}

/**
 * Marks the runs of dead owners as interrupted, and drops the datasets that they left half written.
 * An `idleOwner` lives but has nothing under way: a full disk kept it from recording how its work ended.
 */
export function recoverAbandonedWork(db: Database, folder: string, idleOwner?: string): void {
  const owners = db
    .prepare<[], string>(
      'SELECT owner FROM runs WHERE owner IS NOT NULL UNION SELECT owner FROM datasets WHERE owner IS NOT NULL',
    )
    .pluck()
    .all()
  for (const owner of owners.filter((name) => name === idleOwner || !isLocked(lockPath(folder, name)))) {
    transact(db, () => {
      db.prepare(`UPDATE runs SET status = 'interrupted', owner = NULL WHERE owner = ?`).run(owner)
      db.prepare('DELETE FROM datasets WHERE owner = ?').run(owner)
    })
  }
}

/** A young file may belong to a process that is just about to lock it. */
function removeStaleLocks(folder: string): void {
  const cutoff = Date.now() - 60_000
  for (const owner of readdirSync(join(folder, 'locks'))) {
    const path = lockPath(folder, owner)
    const created = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Infinity
    if (created < cutoff && !isLocked(path)) rmSync(path, { force: true })
  }
}

function lockPath(folder: string, owner: string): string {
  return join(folder, 'locks', encodeURIComponent(owner))
}

function takeLock(path: string): Database {
  const lock = new Sqlite(path, { timeout: 0 })
  try {
    return lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE')
  } catch (error) {
    lock.close()
    throw error
  }
}

function isLocked(path: string): boolean {
  if (!existsSync(path)) return false
  try {
    takeLock(path).close()
    return false
  } catch (error) {
    if (isBusy(error)) return true
    throw error
  }
}
