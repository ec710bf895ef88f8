// A rough time for an experiment: its work, counted in multiplications, over this machine's measured pace.
import { usualPlusWork, type Shape } from './plus-plan.ts'
import type { DatasetContent } from './records.ts'
import { hasSearch, type Method, type Settings } from './settings.ts'
import { testRowCount } from './split-sizes.ts'

/** Multiplications a second, on all cores together. */
export type Pace = number

/** Stands in until the machine has been measured. */
export const USUAL_PACE: Pace = 2e10

export const PROPOSED_REPEATS = 10
const PATIENCE_SECONDS = 60

/** What each step costs beside the multiplications of the fit itself, in multiplications. */
const COST = {
  activation: 20,
  movingOneWeight: 120,
  preparingOneCell: 700,
  storingOneRun: 3e7,
  /** The solve that ends a fit is exact, and takes as long as this many evaluations. */
  finalSolve: 8,
  /** GWO-ELM+ needs every score in full, where GWO's pace comes from screening. */
  refining: 1.2,
  /** GWO gives up on most candidates early. Other searches, and folds, take this many times as long. */
  fullScoring: 2,
}

type Data = Pick<DatasetContent, 'rows' | 'columns'>

export function runCount({ methods, repeats, folds }: Settings): number {
  return methods.length * repeats * (folds ?? 1)
}

export function estimateSeconds(settings: Settings, data: Data, pace: Pace): number {
  return countWork(settings, data) / pace
}

/** Ten, or as many as fit in a minute. */
export function proposeRepeats(settings: Settings, data: Data, pace: Pace): number {
  const affordable = Math.floor(PATIENCE_SECONDS / estimateSeconds({ ...settings, repeats: 1 }, data, pace))
  return Math.max(1, Math.min(PROPOSED_REPEATS, affordable))
}

export function countWork(settings: Settings, data: Data): number {
  const shape = shapeOf(settings, data)
  const overhead = COST.storingOneRun + data.rows * (shape.features + shape.targets) * COST.preparingOneCell
  const oneSplit = settings.methods.reduce(
    (sum, method) => sum + overhead + methodWork(method, settings, shape),
    0,
  )
  return oneSplit * settings.repeats * (settings.folds ?? 1)
}

function shapeOf(
  { inputs, targets, lags, horizon, folds, testSize, split }: Settings,
  { rows, columns }: Data,
): Shape {
  const used = new Set(inputs)
  const features = columns.reduce((sum, { name, levels }) => sum + (used.has(name) ? (levels ?? 1) : 0), 0)
  const testRows =
    folds === null ? testRowCount(rows, testSize ?? 0) : rows / (split === 'ordered' ? 2 : folds)
  return { rows: rows - testRows, features: features * (lags ?? 1), targets: targets.length * horizon }
}

function evaluationWork({ rows, features, targets }: Shape, neurons: number): number {
  const side = neurons + targets
  return rows * (neurons * (features + COST.activation) + side * side) + side ** 3 / 3
}

function methodWork(method: Method, settings: Settings, shape: Shape): number {
  if (method === 'persistence') return 0
  if (method === 'gwo-plus') return COST.refining * usualPlusWork(shape)
  if (method === 'linear') return COST.finalSolve * evaluationWork(shape, shape.features + 1)

  const { hidden, activation, population, iterations, fitness, innerFolds } = settings
  const evaluations = hasSearch(method) ? population * iterations : 0
  const scoring = method === 'gwo' && fitness === 'train' ? 1 : COST.fullScoring
  const fits = hidden.map((neurons) => {
    const solves = fitness === 'cv' ? innerFolds * neurons ** 3 : 0
    const moves = COST.movingOneWeight * neurons * (shape.features + 1)
    return (
      (COST.finalSolve + scoring * evaluations) * evaluationWork(shape, neurons) +
      evaluations * (solves + moves)
    )
  })
  const all = fits.reduce((sum, work) => sum + work, 0)
  if (hidden.length * activation.length === 1) return all
  const triedShare = 1 - 1 / innerFolds
  return all * activation.length * sweepFoldCount(shape.rows, innerFolds) * triedShare + all / hidden.length
}

/** Each fold costs every candidate a whole search, so a sweep stops adding folds at this many rows. */
export const ENOUGH_HELD_OUT_ROWS = 200

function sweepFoldCount(rows: number, innerFolds: number): number {
  return Math.min(innerFolds, Math.ceil(ENOUGH_HELD_OUT_ROWS / (rows / innerFolds)))
}
