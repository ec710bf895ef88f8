// On noise-free data any ridge costs digits, and so do the normal equations. These candidates do without both.
import type { Network } from '#shared/model.ts'
import { fitLine, networkAt } from '../fit.ts'
import { withScratch } from '../kernel/kernel.ts'
import { loadProblem } from '../kernel/load.ts'
import { meanSquare, selectRows } from '../problem.ts'
import type { Members } from './members.ts'
import { heldOutErrors, type Candidate, type Study } from './study.ts'

/** A held-out MSE, in z-scores, that only data with next to no noise allows. */
const NOISELESS = 1e-4

/** The hidden layer of each fold's first member, with the output weights of a classic ELM. */
export function fitExactNetwork(study: Study, { layers, errors }: Members): Candidate[] {
  const { problem, activation } = study
  return whereNoiseless(study, errors, (rows, fold) => {
    const [weights] = layers[fold]
    const layer = { neurons: weights.length / (problem.features + 1), activation, ridge: 0 }
    return networkAt(loadProblem(problem, layer, rows), weights, activation)
  })
}

export function fitExactLine(study: Study, ridgeLine: Candidate): Candidate[] {
  const { problem, activation } = study
  if (problem.features >= problem.rows) return []
  return whereNoiseless(study, ridgeLine.errors, (rows) => ({
    ...fitLine(selectRows(problem, rows)),
    activation,
  }))
}

function whereNoiseless(
  { folds, all }: Study,
  errors: Float64Array[],
  fit: (rows: Int32Array, fold: number) => Network,
): Candidate[] {
  if (!errors.some((column) => meanSquare(column) < NOISELESS)) return []
  const networks = folds.map(({ train }, fold) => withScratch(() => fit(train, fold)))
  return [{ networks, errors: heldOutErrors(folds, networks), finish: () => withScratch(() => fit(all, 0)) }]
}
