// Variable projection: β is the exact ridge solution for any hidden layer, so the loss does not change with β to
// first order, and its gradient by the hidden weights can treat β as fixed.
import { IDENTITY, RELU, SIGMOID, SINE } from './activation'
import { addProducts, BLOCK_ROWS, clearRows, COLUMN, TILE } from './block'
import { applyLayer } from './layer'
import { Problem, Workspace } from './problem'
import { blockRowsOf, copyColumns, dataStrideOf, fillOnes, Fitting, layerSize } from './ridge'
import { padRows, rowAt, solveRidge, sumRows } from './ridge'
import { all, dot, multiplySubtract, roundUp } from './vector'

// The parts of a workspace's `extra`, in order. Layers are in the precision of the pass.
const HIDDEN_LAYER = 0
/** From [H X 1 T] to the errors. */
const ERROR_LAYER = 1
/** From the errors to what each neuron's output should change by. */
const BACK_LAYER = 2
/** The gradient, with each neuron's part in whole tiles. */
const SUMS = 3
/** Block columns: the errors, [X 1], a share of the errors for each neuron, and the sine's slopes. */
const ERRORS = 4
const INPUTS = 5
const SHARES = 6
const COSINES = 7
/** Every block of [H X 1 T], kept from the first pass for the second. */
const BLOCKS = 8

function inputColumns(problem: Problem): usize {
  return roundUp(problem.features + 1, TILE)
}

function partBytes(problem: Problem, part: i32): usize {
  if (part === HIDDEN_LAYER || part === SUMS) return problem.side * inputColumns(problem) * 8
  if (part === ERROR_LAYER || part === BACK_LAYER) return (problem.side + 1) * (problem.targets + 1) * 8
  if (part === ERRORS) return (problem.targets + 1) * COLUMN
  if (part === INPUTS) return inputColumns(problem) * COLUMN
  return problem.side * COLUMN * (part === BLOCKS ? problem.rows / BLOCK_ROWS + 1 : 1)
}

function offsetOf(problem: Problem, part: i32): usize {
  let offset: usize = 0
  for (let earlier = 0; earlier < part; earlier++) offset += roundUp(partBytes(problem, earlier), 64)
  return offset
}

/** What lossAndGradient needs of a workspace's `extra`. */
export function gradientBytes(problem: Problem): usize {
  return offsetOf(problem, BLOCKS + 1)
}

/** Multiplies a column by the activation's slope, found from its output h. For the sine, h is the slope. */
function applySlope<T>(activation: i32, column: usize, h: usize, rows: usize): void {
  const end = column + rows * sizeof<T>()
  const one = all<T>(1)
  const zero = all<T>(0)
  for (; column < end; column += 16, h += 16) {
    let slope = v128.load(h)
    if (activation === RELU) slope = v128.and(v128.gt<T>(slope, zero), one)
    else if (activation !== SINE)
      slope = multiplySubtract<T>(slope, slope, activation === SIGMOID ? slope : one)
    v128.store(column, v128.mul<T>(v128.load(column), slope))
  }
}

function sumOfSquares<T>(column: usize, rows: usize): f64 {
  let sum = 0.0
  for (let row: usize = 0; row < rows; row++) {
    const value = <f64>load<T>(column + row * sizeof<T>())
    sum += value * value
  }
  return sum
}

/** Writes β as the two layers that lead to the errors Hβ - T, and from them back to the neurons. */
function placeOutputs<T>(fitting: Fitting, errorLayer: usize, backLayer: usize): void {
  const problem = fitting.problem
  const targets = problem.targets
  memory.fill(errorLayer, 0, partBytes(problem, ERROR_LAYER))
  memory.fill(backLayer, 0, partBytes(problem, BACK_LAYER))
  for (let target: usize = 0; target < targets; target++) {
    const row = errorLayer + target * (problem.columns + 1) * sizeof<T>()
    for (let i: usize = 0; i < problem.neurons; i++) {
      const weight = <T>load<f64>(fitting.outputs + (target * problem.neurons + i) * 8)
      store<T>(row + i * sizeof<T>(), weight)
      store<T>(backLayer + (i * (targets + 1) + target) * sizeof<T>(), weight)
    }
    store<T>(row + (problem.neurons + target) * sizeof<T>(), <T>-1)
  }
}

/** Adds up the gradient of half the squared errors in SUMS, and returns the squared errors. */
function passBack<T>(fitting: Fitting, workspace: Workspace): f64 {
  const problem = fitting.problem
  const hidden = fitting.hidden
  const features = problem.features
  const stride = dataStrideOf<T>(problem)
  const width = inputColumns(problem)
  const tiled = roundUp(hidden, TILE)
  const layer = workspace.extra
  const errorLayer = layer + offsetOf(problem, ERROR_LAYER)
  const backLayer = layer + offsetOf(problem, BACK_LAYER)
  const sums = layer + offsetOf(problem, SUMS)
  const errors = layer + offsetOf(problem, ERRORS)
  const inputs = layer + offsetOf(problem, INPUTS)
  const shares = layer + offsetOf(problem, SHARES)
  const cosines = layer + offsetOf(problem, COSINES)
  const isSine = problem.activation === SINE

  placeOutputs<T>(fitting, errorLayer, backLayer)
  memory.fill(sums, 0, partBytes(problem, SUMS))
  clearRows(inputs + (features + 1) * COLUMN, width - features - 1, 0, BLOCK_ROWS * 8)
  clearRows(shares + hidden * COLUMN, tiled - hidden, 0, BLOCK_ROWS * 8)
  fillOnes<T>(inputs + features * COLUMN, blockRowsOf<T>())
  for (let neuron: usize = 1; isSine && neuron <= hidden; neuron++) {
    const bias = layer + (neuron * (features + 1) - 1) * sizeof<T>()
    store<T>(bias, load<T>(bias) + <T>(Math.PI / 2))
  }

  let squares = 0.0
  let block = layer + offsetOf(problem, BLOCKS)
  for (
    let first: usize = 0;
    first < problem.rows;
    first += blockRowsOf<T>(), block += problem.side * COLUMN
  ) {
    const rows = padRows<T>(min(blockRowsOf<T>(), problem.rows - first))
    const x = rowAt<T>(problem, first)
    applyLayer<T>(errorLayer, problem.targets, IDENTITY, block, COLUMN, problem.columns, rows, errors)
    for (let target: usize = 0; target < problem.targets; target++)
      squares += sumOfSquares<T>(errors + target * COLUMN, rows)
    applyLayer<T>(backLayer, hidden, IDENTITY, errors, COLUMN, problem.targets, rows, shares)
    if (isSine) applyLayer<T>(layer, hidden, SINE, x, stride, features, rows, cosines)
    for (let at: usize = 0; at < hidden * COLUMN; at += COLUMN)
      applySlope<T>(problem.activation, shares + at, (isSine ? cosines : block) + at, rows)
    copyColumns<T>(x, stride, features, rows, inputs)
    for (let input: usize = 0; input < width; input += TILE)
      addProducts<T>(inputs + input * COLUMN, shares, tiled, rows, sums + input * 8, width * 8)
  }
  return squares
}

/**
 * The least MSE + λ‖β‖² that the hidden layer allows, summed over the targets, and its gradient. It is Infinity
 * where β cannot be solved for.
 */
export function lossAndGradient<T>(fitting: Fitting, workspace: Workspace, gradient: usize): f64 {
  const problem = fitting.problem
  const ridge = load<f64>(fitting.ridges)
  sumRows<T>(fitting, workspace, workspace.extra + offsetOf(problem, BLOCKS), problem.side * COLUMN)
  if (!solveRidge(problem, workspace, ridge, fitting.outputs)) return Infinity

  let loss = passBack<T>(fitting, workspace) / <f64>problem.rows
  for (let target: usize = 0; target < problem.targets; target++) {
    const beta = fitting.outputs + target * problem.neurons * 8
    loss += ridge * dot(beta, beta, problem.neurons - 1)
  }
  let sums = workspace.extra + offsetOf(problem, SUMS)
  const factor = 2 / <f64>problem.rows
  for (const end = gradient + layerSize(fitting) * 8; gradient < end; sums += inputColumns(problem) * 8) {
    for (let input: usize = 0; input <= problem.features; input++, gradient += 8)
      store<f64>(gradient, factor * load<f64>(sums + input * 8))
  }
  return loss
}
