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

/** The samples that an unbroken table of so many rows gives. */
export function sampleCount(rows: number, { lags, horizon }: SplitSettings): number {
  return lags === null ? rows : rows - lags - horizon + 1
}

/** The size of the smallest training set, or 0 if the samples cannot be split like this at all. */
export function fewestTrainingRows(samples: number, settings: SplitSettings): number {
  const { split, testSize, folds, horizon } = settings
  // The last windows before a test period have targets inside it.
  const overlap = testSize === 0 ? 0 : horizon - 1
  if (folds === null) return Math.max(0, samples - testRowCount(samples, testSize ?? 0) - overlap)
  if (split === 'random') return samples < folds ? 0 : samples - Math.ceil(samples / folds)
  return Math.max(0, orderedFoldSize(samples, folds) - overlap)
}

/** Refuses a split that leaves too little to train on, and gives the size of the smallest training set. */
export function checkSplitSize(samples: number, settings: SplitSettings): number {
  const training = fewestTrainingRows(samples, settings)
  if (training >= MIN_TRAINING_ROWS) return training

  const { testSize, folds, lags, horizon } = settings
  if (lags !== null) {
    const extra = lags + horizon - 1
    const needed = samplesNeeded(settings) + extra
    throw new AppError(settingsMessages.seriesTooShort({ length: samples + extra, needed, lags, horizon }))
  }
  if (samples <= MIN_TRAINING_ROWS) {
    throw new AppError(settingsMessages.tooFewRows({ rows: samples, needed: MIN_TRAINING_ROWS + 1 }))
  }
  if (folds !== null) throw new AppError(settingsMessages.tooManyFolds({ folds, rows: samples }))
  const most = samples - MIN_TRAINING_ROWS
  throw new AppError(settingsMessages.testSizeTooLarge({ testSize: testSize ?? 0, rows: samples, most }))
}

/** By bisection, so that it cannot disagree with `fewestTrainingRows`. */
function samplesNeeded(settings: SplitSettings): number {
  let [tooFew, enough] = [0, 2 ** 40]
  while (enough - tooFew > 1) {
    const middle = Math.floor((tooFew + enough) / 2)
    if (fewestTrainingRows(middle, settings) >= MIN_TRAINING_ROWS) enough = middle
    else tooFew = middle
  }
  return enough
}
