// Ridge regression on the columns [H X 1 T], where the inputs X are optional and the problem's `neurons` counts
// every column but the targets. The ridge keeps the normal equations safe, and a large one even in f32.
import { BLOCK_ROWS, clearRows, COLUMN } from './block'
import { addGram, residualOfGram } from './gram'
import { applyLayer } from './layer'
import { Problem, squareBytes, Workspace } from './problem'
import { singlesOf, singleStride } from './screen'
import { cell, dot, increase, roundUp } from './vector'

/** One network to fit: a record that any thread can take. */
@unmanaged
export class Fitting {
  problem: Problem
  /** How many of the problem's `neurons` belong to H. */
  hidden: usize
  /** The hidden layer, in f64. */
  weights: usize
  /** `count` values of λ, and for each the place of its output weights, target by target. */
  ridges: usize
  outputs: usize
  count: usize
  /** 4 or 8: the bytes of a value in the passes over the rows. */
  precision: usize
  /** A Descent, for a network that is being refined. */
  descent: usize
}

export function blockRowsOf<T>(): usize {
  return (BLOCK_ROWS * 8) / sizeof<T>()
}

export function dataStrideOf<T>(problem: Problem): usize {
  return sizeof<T>() === 8 ? problem.dataStride : singleStride(problem)
}

export function rowAt<T>(problem: Problem, row: usize): usize {
  return (sizeof<T>() === 8 ? problem.data : singlesOf(problem)) + row * sizeof<T>()
}

/** A count of rows in whole cache lines. */
export function padRows<T>(rows: usize): usize {
  return roundUp(rows, 64 / sizeof<T>())
}

/** Copies columns of the data into a block. The data's own padding is zero. */
export function copyColumns<T>(x: usize, stride: usize, columns: usize, rows: usize, block: usize): void {
  for (let column: usize = 0; column < columns; column++)
    memory.copy(block + column * COLUMN, x + column * stride, padRows<T>(rows) * sizeof<T>())
}

export function fillOnes<T>(column: usize, rows: usize): void {
  for (let row: usize = 0; row < rows; row += 16 / sizeof<T>())
    v128.store(column + row * sizeof<T>(), v128.splat<T>(<T>1))
}

export function layerSize(fitting: Fitting): usize {
  return fitting.hidden * (fitting.problem.features + 1)
}

/** Leaves the Gram matrix in `sums` and the layer, as T, in `extra`. Blocks of rows go `step` bytes apart. */
export function sumRows<T>(fitting: Fitting, workspace: Workspace, blocks: usize, step: usize): void {
  const problem = fitting.problem
  const hidden = fitting.hidden
  const stride = dataStrideOf<T>(problem)
  const layer = workspace.extra
  for (let i: usize = 0, size = layerSize(fitting); i < size; i++)
    store<T>(layer + i * sizeof<T>(), <T>load<f64>(fitting.weights + i * 8))

  memory.fill(workspace.sums, 0, squareBytes(problem))
  for (let first: usize = 0, block = blocks; first < problem.rows; first += blockRowsOf<T>(), block += step) {
    const rows = min(blockRowsOf<T>(), problem.rows - first)
    const padded = padRows<T>(rows)
    const x = rowAt<T>(problem, first)
    const targets = block + problem.neurons * COLUMN
    applyLayer<T>(layer, hidden, problem.activation, x, stride, problem.features, rows, block)
    copyColumns<T>(x, stride, problem.neurons - hidden - 1, rows, block + hidden * COLUMN)
    fillOnes<T>(targets - COLUMN, rows)
    copyColumns<T>(x + problem.features * stride, stride, problem.targets, rows, targets)
    clearRows(block, problem.neurons, rows * sizeof<T>(), padded * sizeof<T>())
    clearRows(block + problem.columns * COLUMN, problem.side - problem.columns, 0, padded * sizeof<T>())
    addGram<T>(block, problem.columns, padded, workspace.sums, problem.stride)
  }
}

/**
 * After sumRows: the β that minimises MSE + λ‖β‖², with the constant left free. False, with a β of zeros, if λ is
 * too small for the rounding errors of the sums.
 */
export function solveRidge(problem: Problem, workspace: Workspace, ridge: f64, outputs: usize): bool {
  const neurons = problem.neurons
  const stride = problem.stride
  memory.copy(workspace.work, workspace.sums, squareBytes(problem))
  for (let i: usize = 0; i + 1 < neurons; i++)
    increase(cell(workspace.work, stride, i, i), ridge * <f64>problem.rows)
  memory.fill(outputs, 0, neurons * problem.targets * 8)
  if (!isFinite(residualOfGram(problem, workspace))) return false

  for (let target: usize = 0, beta = outputs; target < problem.targets; target++, beta += neurons * 8) {
    for (let i = neurons; i-- > 0;) {
      const later = dot(cell(workspace.work, stride, i + 1, i), beta + (i + 1) * 8, neurons - i - 1)
      const rest = load<f64>(cell(workspace.work, stride, neurons + target, i)) - later
      store<f64>(beta + i * 8, rest * load<f64>(workspace.strip + i * 8))
    }
  }
  return true
}

/** Solves for each of the ridges after one pass over the rows. The workspace's `extra` holds a layer. */
export function fitRidges(fitting: Fitting, _common: usize, workspace: Workspace): void {
  const problem = fitting.problem
  if (fitting.precision === 8) sumRows<f64>(fitting, workspace, workspace.block, 0)
  else sumRows<f32>(fitting, workspace, workspace.block, 0)
  for (let i: usize = 0; i < fitting.count; i++) {
    const outputs = fitting.outputs + i * problem.neurons * problem.targets * 8
    solveRidge(problem, workspace, load<f64>(fitting.ridges + i * 8), outputs)
  }
}
