import { ENOUGH_HELD_OUT_ROWS } from '#shared/estimate.ts'
import type { Network } from '#shared/model.ts'
import type { SweepEntry } from '#shared/records.ts'
import type { Settings } from '#shared/settings.ts'
import { forward } from './forward.ts'
import type { InnerFold, Problem } from './problem.ts'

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
    candidates.forEach(
      (candidate, i) => (squaredErrors[i] += squaredError(fit(part, train, candidate), unseen)),
    )
    cells += unseen.y.length
  }
  return candidates
    .map((candidate, i) => ({ ...candidate, heldOutRmse: Math.sqrt(squaredErrors[i] / cells) }))
    .sort((a, b) => a.heldOutRmse - b.heldOutRmse || a.hidden - b.hidden)
}

function squaredError(network: Network, { x, y, rows }: Problem): number {
  let sum = 0
  forward(network, x, rows).forEach((outputs, target) => {
    for (let row = 0; row < rows; row++) sum += (outputs[row] - y[target * rows + row]) ** 2
  })
  return sum
}

export function selectRows(problem: Problem, rows: Int32Array): Problem {
  const select = (matrix: Float64Array, columns: number): Float64Array => {
    const part = new Float64Array(rows.length * columns)
    for (let column = 0; column < columns; column++) {
      const [from, to] = [column * problem.rows, column * rows.length]
      for (let i = 0; i < rows.length; i++) part[to + i] = matrix[from + rows[i]]
    }
    return part
  }
  const { features, targets, x, y } = problem
  return { rows: rows.length, features, targets, x: select(x, features), y: select(y, targets) }
}
