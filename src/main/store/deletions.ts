// Deleting marks runs, so that it can be undone. An experiment is there for as long as one of its runs is.
import { AppError } from '#shared/errors.ts'
import { UNDO_SECONDS, type Selection } from '#shared/history.ts'
import { historyMessages } from '#shared/locales/history.ts'
import { transact, type Database } from './database.ts'

const IN_LIST = 'IN (SELECT value FROM json_each(?))'
const PAGES_A_STEP = 128

export interface SelectedRun {
  id: number
  experiment: number
  /** The process that is training it. */
  owner: string | null
  isModel: 0 | 1
}

export function selectedRuns(db: Database, { experiments = [], runs = [] }: Selection): SelectedRun[] {
  return db
    .prepare<string[], SelectedRun>(
      `SELECT id, experiment, owner, final AND status = 'done' AS isModel FROM kept_runs
       WHERE experiment ${IN_LIST} OR id ${IN_LIST}`,
    )
    .all(JSON.stringify(experiments), JSON.stringify(runs))
}

export function markDeleted(db: Database, owner: string, runs: number[]): void {
  db.prepare(`UPDATE runs SET deleted_at = ?, deleted_by = ? WHERE id ${IN_LIST}`).run(
    Date.now(),
    owner,
    JSON.stringify(runs),
  )
}

/** All of them, or none. */
export function restoreRuns(db: Database, runs: number[]): void {
  transact(db, () => {
    const { changes } = db
      .prepare(`UPDATE runs SET deleted_at = NULL, deleted_by = NULL WHERE id ${IN_LIST}`)
      .run(JSON.stringify(runs))
    if (changes < new Set(runs).size) throw new AppError(historyMessages.tooLateToUndo())
  })
}

/**
 * Erases what can no longer be restored, and gives free pages back to the disk. It works in small steps and
 * stops after `milliseconds`. `leaving` is an owner that is about to end, and its chance to undo with it.
 */
export function eraseDeleted(db: Database, milliseconds: number, leaving: string | null = null): void {
  const deadline = performance.now() + milliseconds
  const due = db.prepare<[number, string | null], { id: number; experiment: number }>(
    'SELECT id, experiment FROM runs WHERE deleted_at IS NOT NULL AND (deleted_at < ? OR deleted_by = ?) LIMIT 1',
  )
  const nextDue = (): ReturnType<typeof due.get> => due.get(Date.now() - UNDO_SECONDS * 1000, leaving)
  const hasFreePages = (): boolean => db.pragma('freelist_count', { simple: true }) !== 0
  const hasTime = (): boolean => performance.now() < deadline
  if (!nextDue() && !hasFreePages()) return

  transact(db, () => {
    const eraseRun = db.prepare('DELETE FROM runs WHERE id = ?')
    const eraseIfEmpty = db.prepare(
      'DELETE FROM experiments WHERE id = ? AND NOT EXISTS (SELECT 1 FROM runs WHERE experiment = experiments.id)',
    )
    for (let run = nextDue(); run; run = hasTime() ? nextDue() : undefined) {
      eraseRun.run(run.id)
      eraseIfEmpty.run(run.experiment)
    }
    do db.exec(`PRAGMA incremental_vacuum(${PAGES_A_STEP})`)
    while (hasFreePages() && hasTime())
  })
  if (!nextDue() && !hasFreePages()) emptyLog(db)
}

/** The log holds copies of erased pages, and the file shrinks only now. A long reader is not waited for. */
function emptyLog(db: Database): void {
  const patience = db.pragma('busy_timeout', { simple: true })
  db.pragma('busy_timeout = 0')
  try {
    db.pragma('wal_checkpoint(TRUNCATE)')
  } finally {
    db.pragma(`busy_timeout = ${patience}`)
  }
}
