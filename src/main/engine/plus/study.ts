import { mean } from '#shared/descriptive.ts'
import type { Network } from '#shared/model.ts'
import type { PlusPlan } from '#shared/plus-plan.ts'
import type { Activation } from '#shared/settings.ts'
import { spreadOver } from '#shared/stored-models.ts'
import { concatenate } from '../columns.ts'
import type { SearchOptions } from '../optimizers/optimizer.ts'
import { errorsOf, meanSquare, selectRows, type InnerFold, type Problem } from '../problem.ts'

/** It asks for 39% less MSE on 20 held-out rows, and 1% less on 1,000. */
const CLEAR_GAIN = 10

export interface Fold {
  train: Int32Array
  heldOut: Problem
}

/** Training rows in z-scores, with the folds that judge whatever is fitted to them. */
export interface Study {
  problem: Problem
  folds: Fold[]
  /** The rows of the fits that end up in the model. */
  all: Int32Array
  plan: PlusPlan
  activation: Activation
  /** GWO's search for a member's start. */
  pack: SearchOptions
  threads: number
}

/** A way to predict, as it was fitted in each fold. */
export interface Candidate {
  networks: Network[]
  /** For each target, prediction less truth on the held-out rows, fold after fold. */
  errors: Float64Array[]
  /** For each target, how much of the MSE of `errors` the model's larger number of members will average away. */
  surplus?: number[]
  /** Fits it to all rows. */
  finish(): Network
}

export function foldsOf(problem: Problem, folds: InnerFold[], mostRows: number): Fold[] {
  return folds.map(({ train, heldOut }) => ({
    train: spreadOver(train, mostRows),
    heldOut: selectRows(problem, spreadOver(heldOut, Math.ceil(mostRows / 10) + 1000)),
  }))
}

export function columnOf(matrix: Float64Array, rows: number, column: number): Float64Array {
  return matrix.subarray(column * rows, (column + 1) * rows)
}

/** The same study for some of its targets. */
export function narrow(study: Study, targets: number[]): Study {
  const part = (problem: Problem): Problem => ({
    ...problem,
    targets: targets.length,
    y: concatenate(targets.map((target) => columnOf(problem.y, problem.rows, target))),
  })
  const folds = study.folds.map(({ train, heldOut }) => ({ train, heldOut: part(heldOut) }))
  return { ...study, problem: part(study.problem), folds }
}

/** Each fold's network on the rows that the fold holds out. */
export function heldOutErrors(folds: Fold[], networks: Network[]): Float64Array[] {
  const parts = folds.map(({ heldOut }, fold) => errorsOf(networks[fold], heldOut))
  return parts[0].map((_, target) => concatenate(parts.map((errors) => errors[target])))
}

/**
 * Whether held-out errors are, over all targets, smaller than a simpler fit's by more than luck explains. Like a
 * likelihood ratio, it asks more of fewer rows. The simpler fit's worst row does not count: it may be an outlier.
 */
export function isClearGain(errors: Float64Array[], simplerErrors: Float64Array[]): boolean {
  const gains = simplerErrors.map((simpler, target) => {
    const worst = simpler.reduce((at, error, row) => (error ** 2 > simpler[at] ** 2 ? row : at), 0)
    const [before, after] = [simpler, errors[target]].map((column) => meanSquare(column.with(worst, 0)))
    return simpler.length * Math.log(before / after)
  })
  return mean(gains) > CLEAR_GAIN
}

/** The place of the least value, and of equals the first. NaN never wins. */
export function placeOfLeast(values: number[]): number {
  return values.reduce((best, value, i) => (value < values[best] || Number.isNaN(values[best]) ? i : best), 0)
}
