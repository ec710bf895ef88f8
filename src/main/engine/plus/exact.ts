import type { Network } from '#shared/model.ts'
import { networkAt } from '../fit.ts'
import { withScratch } from '../kernel/kernel.ts'
import { loadProblem } from '../kernel/load.ts'
import { meanSquare } from '../problem.ts'
import type { Members } from './members.ts'
import { heldOutErrors, type Candidate, type Study } from './study.ts'

/** A held-out MSE, in z-scores, that only data with next to no noise allows. */
const NOISELESS = 1e-4

/**
 * On noise-free data any ridge costs digits, and so do the normal equations. This takes the hidden layer of each
 * fold's first member and solves for its output weights as a classic ELM does. Null where there is noise.
 */
export function fitExactly(study: Study, { layers, errors }: Members): Candidate | null {
  const { problem, folds, all, activation } = study
  if (!errors.some((column) => meanSquare(column) < NOISELESS)) return null
  const solve = ([weights]: Float64Array[], rows: Int32Array): Network =>
    withScratch(() => {
      const layer = { neurons: weights.length / (problem.features + 1), activation, ridge: 0 }
      return networkAt(loadProblem(problem, layer, rows), weights, activation)
    })
  const networks = folds.map(({ train }, fold) => solve(layers[fold], train))
  return { networks, errors: heldOutErrors(folds, networks), finish: () => solve(layers[0], all) }
}
