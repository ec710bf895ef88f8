// The normal equations take half the work of QR but square the condition number. So they are solved twice, with
// the Gram matrix's diagonal lowered and raised by more than its rounding error. The true residual lies between
// the two answers, and they are used only if they agree.
import { HARD_LIMIT } from './activation'
import { addProducts, BLOCK_ROWS, COLUMN, TILE } from './block'
import { fillBlock, Problem, squareBytes, Workspace } from './problem'
import { NOVELTY_PER_RESIDUAL } from './rank'
import { addScaled, cell, increase, multiplySubtract, roundUp } from './vector'

/** How far apart the two answers may be, relative to their size. Their mean is far closer to the truth. */
export const GRAM_TOLERANCE = 1e-6

/**
 * A column of zeros and ones either repeats earlier ones exactly or differs in a whole row. So with the hard limit,
 * a pivot below this share of its diagonal entry is rounding noise, and its neuron adds nothing.
 */
const REPEATED = 1e-11

const MOST_PARTS: usize = 8
const LEAST_PART_ROWS: usize = 384
/** Each part of each candidate takes a square of memory. */
const LARGEST_SQUARE_IN_PARTS: usize = 1 << 18

/** Adds blockᵀ block, for the first `columns` columns, to the lower triangle of `gram`. */
export function addGram<T>(block: usize, columns: usize, rows: usize, gram: usize, stride: usize): void {
  for (let first: usize = 0; first < columns; first += TILE) {
    addProducts<T>(block + first * COLUMN, block, first + TILE, rows, gram + first * 8, stride)
  }
}

/** Takes from `column` what four earlier columns explain. All start at its diagonal, and have `length` entries. */
function eliminateFour(column: usize, earlier: usize, stride: usize, inverses: usize, length: usize): void {
  const second = earlier + stride
  const third = second + stride
  const fourth = third + stride
  const factor0 = f64x2.splat(load<f64>(earlier) * load<f64>(inverses))
  const factor1 = f64x2.splat(load<f64>(second) * load<f64>(inverses, 8))
  const factor2 = f64x2.splat(load<f64>(third) * load<f64>(inverses, 16))
  const factor3 = f64x2.splat(load<f64>(fourth) * load<f64>(inverses, 24))
  // An odd length runs into the spare row.
  for (let at: usize = 0; at < length * 8; at += 16) {
    let rest = multiplySubtract<f64>(factor0, v128.load(earlier + at), v128.load(column + at))
    rest = multiplySubtract<f64>(factor1, v128.load(second + at), rest)
    rest = multiplySubtract<f64>(factor2, v128.load(third + at), rest)
    v128.store(column + at, multiplySubtract<f64>(factor3, v128.load(fourth + at), rest))
  }
}

/**
 * The least squared residual that the Gram matrix in `work` allows, by an L D Lᵀ factoring in place. It is
 * -Infinity if the neurons' part is not positive definite.
 */
export function residualOfGram(problem: Problem, workspace: Workspace): f64 {
  const stride = problem.stride
  const inverses = workspace.strip
  const mayRepeat = problem.activation === HARD_LIMIT && problem.ridge === 0
  let residual = 0.0
  for (let j: usize = 0; j < problem.columns; j++) {
    const column = cell(workspace.work, stride, j, j)
    const isNeuron = j < problem.neurons
    const length = isNeuron ? problem.columns - j : 1
    const count = min(j, problem.neurons)
    const repeats = mayRepeat ? REPEATED * load<f64>(column) : 0
    let k: usize = 0
    for (; k + 4 <= count; k += 4)
      eliminateFour(column, cell(workspace.work, stride, j, k), stride, inverses + k * 8, length)
    for (; k < count; k++) {
      const earlier = cell(workspace.work, stride, j, k)
      addScaled(column, earlier, -load<f64>(earlier) * load<f64>(inverses + k * 8), length)
    }
    const pivot = load<f64>(column)
    if (!isNeuron) residual += pivot
    else if (abs(pivot) < repeats) store<f64>(inverses + j * 8, 0)
    else if (pivot > 0) store<f64>(inverses + j * 8, 1 / pivot)
    else return -Infinity
  }
  return residual
}

/** The residual with the diagonal moved by its uncertainty, up for a `direction` of 1 and down for -1. */
export function shiftedResidual(problem: Problem, workspace: Workspace, direction: f64): f64 {
  const stride = problem.stride
  // Rounding errors grow as the root of the additions in a sum, and a matrix of them as the root of its side.
  const additions = <f64>(BLOCK_ROWS + problem.rows / BLOCK_ROWS + problem.columns)
  const rounding = 0.25 * f64.EPSILON * sqrt(additions * <f64>problem.columns)
  let largest = 0.0
  for (let i: usize = 0; i < problem.neurons; i++)
    largest = max(largest, load<f64>(cell(workspace.sums, stride, i, i)))
  // Leaves to QR a neuron so faint that the final solve might not count it.
  const faint = 4 * NOVELTY_PER_RESIDUAL * NOVELTY_PER_RESIDUAL * largest

  memory.copy(workspace.work, workspace.sums, squareBytes(problem))
  for (let i: usize = 0; i < problem.columns; i++) {
    const diagonal = cell(workspace.work, stride, i, i)
    const squares = load<f64>(diagonal)
    increase(diagonal, direction * rounding * squares)
    if (i >= problem.neurons) continue
    // A neuron that is zero in every row explains nothing, whatever its pivot.
    increase(diagonal, squares === 0 ? 1 : problem.ridge * <f64>problem.rows + direction * faint)
  }
  return residualOfGram(problem, workspace)
}

/**
 * The rows are summed in this many parts, so that threads can share even one candidate. The count follows from the
 * problem alone, which keeps the rounding the same on any number of threads.
 */
export function partCount(problem: Problem): usize {
  if (squareBytes(problem) > LARGEST_SQUARE_IN_PARTS) return 1
  let parts: usize = 1
  while (parts < MOST_PARTS && problem.rows >= 2 * parts * LEAST_PART_ROWS) parts *= 2
  return parts
}

/** Sets `gram` to the Gram matrix of [H T] over one part of the rows. */
export function gramOfPart(problem: Problem, block: usize, weights: usize, part: usize, gram: usize): void {
  const partRows = roundUp((problem.rows - 1) / partCount(problem) + 1, 8)
  const end = min(problem.rows, (part + 1) * partRows)
  memory.fill(gram, 0, squareBytes(problem))
  for (let first = part * partRows; first < end; first += BLOCK_ROWS)
    addGram<f64>(block, problem.columns, fillBlock(problem, weights, first, end, block), gram, problem.stride)
}

/** As residualByQr, or NaN where the normal equations cannot be trusted. `parts` is 0, or holds every gramOfPart. */
export function residualByGram(
  problem: Problem,
  workspace: Workspace,
  weights: usize,
  parts: usize,
  limit: f64,
): f64 {
  const bytes = squareBytes(problem)
  memory.fill(workspace.sums, 0, bytes)
  for (let part: usize = 0; part < partCount(problem); part++) {
    if (!parts) gramOfPart(problem, workspace.block, weights, part, workspace.work)
    addScaled(workspace.sums, parts ? parts + part * bytes : workspace.work, 1, bytes / 8)
  }
  const least = shiftedResidual(problem, workspace, -1)
  if (least > limit) return least
  if (least <= 0) return NaN
  const most = shiftedResidual(problem, workspace, 1)
  return most - least <= GRAM_TOLERANCE * least ? (least + most) / 2 : NaN
}
