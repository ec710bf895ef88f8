// With N neurons and S targets, the kernel works on the N + S columns of [H T].
import { BLOCK_ROWS, clearRows, COLUMN, TILE } from './block'
import { applyLayer } from './layer'
import { roundUp } from './vector'

/** What every evaluation of one fit shares. Threads only read it. */
@unmanaged
export class Problem {
  /** rows × (features + targets), in f64. */
  data: usize
  dataStride: usize
  rows: usize
  features: usize
  targets: usize
  neurons: usize
  activation: i32
  /** λ of MSE + λ‖β‖². */
  ridge: f64
  /** N + S. */
  columns: usize
  /** The side of the square matrices: the columns and a spare one, in whole tiles. */
  side: usize
  /** Of the square matrices. */
  stride: usize
  /** A Folds, or 0 when fitness is the training error. */
  folds: usize
  /** A Screen, or 0 when the problem is too small to gain by one. */
  screen: usize
}

/** Fills in a Problem in zeroed memory. */
export function describeProblem(
  problem: Problem,
  data: usize,
  dataStride: usize,
  rows: usize,
  features: usize,
  targets: usize,
  neurons: usize,
  activation: i32,
  ridge: f64,
): void {
  problem.data = data
  problem.dataStride = dataStride
  problem.rows = rows
  problem.features = features
  problem.targets = targets
  problem.neurons = neurons
  problem.activation = activation
  problem.ridge = ridge
  problem.columns = neurons + targets
  problem.side = roundUp(problem.columns + 1, TILE)
  problem.stride = problem.side * 8
}

export function squareBytes(problem: Problem): usize {
  return problem.side * problem.stride
}

/** One thread's scratch memory. */
@unmanaged
export class Workspace {
  block: usize
  /** Square: a Gram matrix or a triangular factor, as the rows build it up. */
  sums: usize
  /** Square: a copy of `sums` to take apart. */
  work: usize
  /** TILE × (side + TILE). */
  strip: usize
  /** The neurons in the order of pivoting, as u32, and how many of them count. */
  order: usize
  rank: usize
  /** Whatever the caller asked for besides. */
  extra: usize
}

/** Of a Workspace with its arrays, short of `extra`. */
export function workspaceBytes(problem: Problem): usize {
  return roundUp(
    64 + problem.side * COLUMN + 2 * squareBytes(problem) + stripBytes(problem) + problem.side * 4,
    64,
  )
}

function stripBytes(problem: Problem): usize {
  return TILE * (problem.stride + TILE * 8)
}

export function layOutWorkspace(problem: Problem, workspace: Workspace): void {
  workspace.block = changetype<usize>(workspace) + 64
  workspace.sums = workspace.block + problem.side * COLUMN
  workspace.work = workspace.sums + squareBytes(problem)
  workspace.strip = workspace.work + squareBytes(problem)
  workspace.order = workspace.strip + stripBytes(problem)
  workspace.extra = changetype<usize>(workspace) + workspaceBytes(problem)
}

/** Zeroes a block's padding around `rows` rows of [H T], and returns the rows with their padding. */
export function padBlock(problem: Problem, block: usize, rows: usize): usize {
  const padded = roundUp(rows, 8)
  clearRows(block, problem.columns, rows * 8, padded * 8)
  clearRows(block + problem.columns * COLUMN, problem.side - problem.columns, 0, padded * 8)
  return padded
}

/** Puts [H T] of the rows from `first` in the block, as far as `end` or as many as fit. Returns the padded rows. */
export function fillBlock(problem: Problem, weights: usize, first: usize, end: usize, block: usize): usize {
  const rows = min(BLOCK_ROWS, end - first)
  const x = problem.data + first * 8
  const stride = problem.dataStride
  applyLayer<f64>(weights, problem.neurons, problem.activation, x, stride, problem.features, rows, block)
  for (let target: usize = 0; target < problem.targets; target++) {
    memory.copy(
      block + (problem.neurons + target) * COLUMN,
      x + (problem.features + target) * stride,
      rows * 8,
    )
  }
  return padBlock(problem, block, rows)
}
