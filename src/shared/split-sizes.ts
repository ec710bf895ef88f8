import { AppError } from './errors.ts'
import { settingsMessages } from './locales/settings.ts'
import type { Settings } from './settings.ts'

export type SplitSettings = Pick<Settings, 'split' | 'testSize' | 'folds' | 'lags' | 'horizon'>

/** A single row has no range to scale by. */
export const MIN_TRAINING_ROWS = 2

export function testRowCount(rows: number, testSize: number): number {
  return testSize > 0 && testSize < 1 ? Math.max(1, Math.round(rows * testSize)) : testSize
}

/** The rows that each ordered fold tests. One more block, before them all, only ever trains. */
export function orderedFoldSize(rows: number, folds: number): number {
  return Math.floor(rows / (folds + 1))
}

/** The size of the smallest training set, or 0 if the rows cannot be split like this at all. */
function fewestTrainingRows(rows: number, settings: SplitSettings): number {
  const { split, testSize, folds, lags, horizon } = settings
  const lostToWindows = lags === null ? 0 : lags + horizon - 1
  if (folds !== null && split === 'random') return rows < folds ? 0 : rows - Math.ceil(rows / folds)
  if (folds !== null) return orderedFoldSize(rows, folds) - lostToWindows
  const testRows = testRowCount(rows, testSize ?? 0)
  return testSize && testRows < horizon ? 0 : rows - testRows - lostToWindows
}

/** Refuses a split that leaves too little to train on, and gives the size of the smallest training set. */
export function checkSplitSize(rows: number, settings: SplitSettings): number {
  const training = fewestTrainingRows(rows, settings)
  if (training >= MIN_TRAINING_ROWS) return training

  const { folds, lags, horizon } = settings
  const testSize = settings.testSize ?? 0
  if (testSize >= 1 && testSize < horizon) {
    throw new AppError(settingsMessages.testSizeBelowHorizon({ testSize, horizon }))
  }
  if (lags !== null) {
    throw new AppError(settingsMessages.seriesTooShort({ rows, needed: rowsNeeded(settings), lags, horizon }))
  }
  if (rows <= MIN_TRAINING_ROWS) {
    throw new AppError(settingsMessages.tooFewRows({ rows, needed: MIN_TRAINING_ROWS + 1 }))
  }
  if (folds !== null) throw new AppError(settingsMessages.tooManyFolds({ folds, rows }))
  throw new AppError(settingsMessages.testSizeTooLarge({ testSize, rows, most: rows - MIN_TRAINING_ROWS }))
}

/** By bisection, so that it cannot disagree with `fewestTrainingRows`. */
function rowsNeeded(settings: SplitSettings): number {
  let [tooFew, enough] = [0, 2 ** 40]
  while (enough - tooFew > 1) {
    const middle = Math.floor((tooFew + enough) / 2)
    if (fewestTrainingRows(middle, settings) >= MIN_TRAINING_ROWS) enough = middle
    else tooFew = middle
  }
  return enough
}
