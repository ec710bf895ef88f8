import { ENOUGH_HELD_OUT_ROWS } from '#shared/estimate.ts'
import type { Network } from '#shared/model.ts'
import type { SweepEntry } from '#shared/records.ts'
import type { Settings } from '#shared/settings.ts'
import { concatenate } from './columns.ts'
import { errorsOf, meanSquare, selectRows, type InnerFold, type Problem } from './problem.ts'

export type Architecture = Omit<SweepEntry, 'heldOutRmse'>

export function architectures({ hidden, activation }: Settings): Architecture[] {
  return hidden.flatMap((neurons) => activation.map((name) => ({ hidden: neurons, activation: name })))
}

export function sweepFolds(folds: InnerFold[]): InnerFold[] {
  let heldOut = 0
  const last = folds.findIndex((fold) => (heldOut += fold.heldOut.length) >= ENOUGH_HELD_OUT_ROWS)
  return last < 0 ? folds : folds.slice(0, last + 1)
}

/** Best first, by the error on held-out training rows. `fit` gets the part of the problem that trains. */
export function rankArchitectures(
  problem: Problem,
  candidates: Architecture[],
  folds: InnerFold[],
  fit: (part: Problem, rows: Int32Array, architecture: Architecture) => Network,
): SweepEntry[] {
  const squaredErrors = new Float64Array(candidates.length)
  let cells = 0
  for (const { train, heldOut } of folds) {
    const [part, unseen] = [selectRows(problem, train), selectRows(problem, heldOut)]
    candidates.forEach((candidate, i) => {
      const errors = concatenate(errorsOf(fit(part, train, candidate), unseen))
      squaredErrors[i] += errors.length * meanSquare(errors)
    })
    cells += unseen.y.length
  }
  return candidates
    .map((candidate, i) => ({ ...candidate, heldOutRmse: Math.sqrt(squaredErrors[i] / cells) }))
    .sort((a, b) => a.heldOutRmse - b.heldOutRmse || a.hidden - b.hidden)
}
