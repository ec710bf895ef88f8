// Where H lacks rank, QR without pivots fits rounding noise, and a search would learn to exploit that. Pivoting
// the small triangle finds the neurons that really count. Fitness and the final solve both go by them.
import { Problem, squareBytes, Workspace } from './problem'
import { foldRows, reflect, startTriangle, targetSquares } from './qr'
import { addScaled, cell, dot } from './vector'

/** A neuron counts if at least this share of the longest column is new in it. Less is too near rounding noise. */
const LEAST_NOVELTY = 1e-11
/**
 * The share must also be this times the share of the targets that is still unexplained. That caps the output
 * weights, so that rounding in a prediction never shows in the error.
 */
export const NOVELTY_PER_RESIDUAL = 1e-8

function swap<T>(a: usize, b: usize, length: usize): void {
  for (const end = a + length * sizeof<T>(); a < end; a += sizeof<T>(), b += sizeof<T>()) {
    const value = load<T>(a)
    store<T>(a, load<T>(b))
    store<T>(b, value)
  }
}

/**
 * Factors [R Z] of `sums` again into `work`, always taking the longest remaining column next, and sets the
 * workspace's `order` and `rank`. Returns the squares of Z that the neurons which count leave unexplained.
 */
export function revealRank(problem: Problem, workspace: Workspace): f64 {
  const neurons = problem.neurons
  const stride = problem.stride
  const work = workspace.work
  memory.copy(work, workspace.sums, squareBytes(problem))
  for (let i: usize = 0; i < neurons; i++) store<u32>(workspace.order + i * 4, <u32>i)
  const whole = targetSquares(problem, work, 0, problem.columns)
  let largest = 0.0
  let rank: usize = 0
  for (; rank < neurons; rank++) {
    const length = neurons - rank
    let longest = rank
    let squares = 0.0
    for (let column = rank; column < neurons; column++) {
      const rest = cell(work, stride, rank, column)
      const restSquares = dot(rest, rest, length)
      if (restSquares <= squares) continue
      longest = column
      squares = restSquares
    }
    if (rank === 0) largest = squares
    const unexplained = whole > 0 ? sqrt(targetSquares(problem, work, rank, problem.columns) / whole) : 0
    const novelty = max(LEAST_NOVELTY, NOVELTY_PER_RESIDUAL * unexplained)
    if (squares <= novelty * novelty * largest) break
    swap<f64>(work + rank * stride, work + longest * stride, neurons)
    swap<u32>(workspace.order + rank * 4, workspace.order + longest * 4, 1)

    const pivot = cell(work, stride, rank, rank)
    const head = reflect(pivot, dot(pivot + 8, pivot + 8, length - 1))
    const diagonal = load<f64>(pivot)
    store<f64>(pivot, head)
    for (let column = rank + 1; column < problem.columns; column++) {
      const rest = cell(work, stride, rank, column)
      addScaled(rest, pivot, dot(pivot, rest, length) / (head * diagonal), length)
    }
    store<f64>(pivot, diagonal)
    memory.fill(pivot + 8, 0, (length - 1) * 8)
  }
  workspace.rank = rank
  return targetSquares(problem, work, rank, neurons)
}

/** The least squared residual over all rows, with the ridge penalty, or some value past `limit`. */
export function residualByQr(problem: Problem, workspace: Workspace, weights: usize, limit: f64): f64 {
  startTriangle(problem, workspace.sums, problem.ridge * <f64>problem.rows)
  const corner = foldRows(problem, workspace, weights, 0, problem.rows, workspace.sums, limit)
  return corner > limit ? corner : corner + revealRank(problem, workspace)
}

/** After revealRank: one target's output weights, by neuron, with 0 for those that do not count. Spoils its Z. */
export function solveOutputWeights(problem: Problem, workspace: Workspace, target: usize, out: usize): void {
  const z = workspace.work + (problem.neurons + target) * problem.stride
  memory.fill(out, 0, problem.neurons * 8)
  for (let i = workspace.rank; i-- > 0;) {
    const column = workspace.work + i * problem.stride
    const weight = load<f64>(z + i * 8) / load<f64>(column + i * 8)
    store<f64>(out + <usize>load<u32>(workspace.order + i * 4) * 8, weight)
    addScaled(z, column, -weight, i)
  }
}
