import type { Database } from '#main/store/database.ts'
import { getArtifacts, getRun, sidesByFold } from '#main/store/runs.ts'
import { getSamples } from '#main/store/samples.ts'
import type { RunRows } from '#main/tasks/run-rows.ts'
import { AppError } from '#shared/errors.ts'
import { historyMessages } from '#shared/locales/history.ts'
import { SIDE } from '#shared/records.ts'

export function gatherRunRows(db: Database, id: number): Omit<RunRows, 'format'> {
  const { experiment, repeat, fold } = getRun(db, id)
  const { sides, predicted } = getArtifacts(db, id)
  const samples = getSamples(db, experiment)
  if (samples?.rowNumbers.length !== sides.length) throw new AppError(historyMessages.rowsNotKept({ id }))
  if (fold === null) return { samples, sides, predicted, folds: null }

  const folds = new Float64Array(sides.length).fill(NaN)
  for (const other of sidesByFold(db, experiment, repeat)) {
    for (let i = 0; i < folds.length; i++) if (other.sides[i] === SIDE.test) folds[i] = other.fold + 1
  }
  return { samples, sides, predicted, folds }
}
