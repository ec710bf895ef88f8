// Most candidates lose, and to know that takes only a lower bound on their residual. So [H T] is rounded to
// 16-bit levels, whose Gram matrix is exact and takes a quarter of the multiplications. Rounding is dithered,
// which makes its errors noise of a known size on any data, and the bound allows for that noise.
// docs/kernel.md derives it.
import { HARD_LIMIT, RELU, SIGMOID } from './activation'
import { BLOCK_ROWS, clearRows, COLUMN } from './block'
import { addGram, shiftedResidual } from './gram'
import { applyLayer } from './layer'
import { Problem, squareBytes, Workspace } from './problem'
import { all, cell, increase, multiplyAdd, rounder, roundUp, sumLanes } from './vector'

/** Levels run from -AMPLITUDE to AMPLITUDE, so that the 64 products in one lane of a block stay below 2³¹. */
const AMPLITUDE = 5780.0
/** The noise in the residual is allowed this many standard deviations. */
const DEVIATIONS = 6.0
/** How many variances of the noise come off the diagonal: two for its square, the rest for its cross term. */
const VARIANCES = 10.0
/** Covers what is not noise: the single-precision activations are right to about a hundredth of a level. */
const LEAST_MARGIN = 1e-4
const DITHERS: usize = 2048
/** A block's worth more, so that a block can start anywhere. */
const DITHER_BYTES: usize = (DITHERS + 2 * BLOCK_ROWS) * 4

/** A problem's Screen is the dither, the largest size in each column of the data, and the data in f32. */
function sizesOf(problem: Problem): usize {
  return problem.screen + DITHER_BYTES
}

export function singlesOf(problem: Problem): usize {
  return sizesOf(problem) + roundUp((problem.features + problem.targets) * 8, 64)
}

export function singleStride(problem: Problem): usize {
  return ((problem.rows / 16 + 2) | 1) * 64
}

export function screenBytes(problem: Problem): usize {
  return singlesOf(problem) - problem.screen + singleStride(problem) * (problem.features + problem.targets)
}

/** A workspace's `extra` holds two block columns, a Scale for each column of [H T], and the weights in f32. */
export function screenWorkspaceBytes(problem: Problem): usize {
  return 2 * COLUMN + problem.columns * offsetof<Scale>() + problem.neurons * (problem.features + 1) * 4
}

/** A linear congruential step (Numerical Recipes). Only its high bits are used. */
function scramble(state: u32): u32 {
  return state * 1664525 + 1013904223
}

export function prepareScreen(problem: Problem, screen: usize): void {
  problem.screen = screen
  // An even spread over just less than one level, shuffled.
  for (let i: usize = 0, state: u32 = 1; i < DITHERS; i++) {
    state = scramble(state)
    const other = screen + <usize>((<u64>state * (i + 1)) >> 32) * 4
    store<f32>(screen + i * 4, load<f32>(other))
    store<f32>(other, <f32>(0.998 * ((<f64>i + 0.5) / <f64>DITHERS - 0.5)))
  }
  memory.copy(screen + DITHERS * 4, screen, DITHER_BYTES - DITHERS * 4)

  for (let column: usize = 0; column < problem.features + problem.targets; column++) {
    const singles = singlesOf(problem) + column * singleStride(problem)
    let size = 0.0
    for (let row: usize = 0; row < problem.rows; row++) {
      const value = load<f64>(cell(problem.data, problem.dataStride, row, column))
      store<f32>(singles + row * 4, <f32>value)
      if (abs(value) > size) size = abs(value)
    }
    memory.fill(singles + problem.rows * 4, 0, singleStride(problem) - problem.rows * 4)
    store<f64>(sizesOf(problem) + column * 8, size)
  }
}

/** value = (level + offset) · step, give or take noise of at most `variance`. */
@unmanaged
class Scale {
  step: f64
  offset: f64
  variance: f64
  /** Of the levels of the rows so far. */
  total: f64

  /** For values from -size, or from 0, to size. */
  cover(size: f64, isSigned: bool, error: f64): void {
    this.step = max(size, 1e-9) / (isSigned ? AMPLITUDE : 2 * AMPLITUDE)
    this.total = 0
    this.offset = isSigned ? 0 : AMPLITUDE
    this.variance = (this.step * this.step) / 4 + error * error
  }
}

function scaleOf(workspace: Workspace, column: usize): Scale {
  return changetype<Scale>(workspace.extra + 2 * COLUMN + column * offsetof<Scale>())
}

/** Sets every column's Scale, and returns the weights in f32. */
function prepareCandidate(problem: Problem, workspace: Workspace, weights: usize): usize {
  const singles = changetype<usize>(scaleOf(workspace, problem.columns))
  const sizes = sizesOf(problem)
  const activation = problem.activation
  for (let neuron: usize = 0, at: usize = 0; neuron < problem.neurons; neuron++) {
    let reach = 0.0
    for (let input: usize = 0; input <= problem.features; input++, at++) {
      const weight = load<f64>(weights + at * 8)
      store<f32>(singles + at * 4, <f32>weight)
      reach += abs(weight) * (input < problem.features ? load<f64>(sizes + input * 8) : 1)
    }
    const scale = scaleOf(workspace, neuron)
    const isSigned = activation !== SIGMOID && activation !== RELU && activation !== HARD_LIMIT
    scale.cover(
      activation === RELU ? reach : 1,
      isSigned,
      f32.EPSILON * sqrt(<f64>(problem.features + 1)) * reach,
    )
    // Zero and one are levels.
    if (activation === HARD_LIMIT) scale.variance = 0
  }
  for (let target: usize = 0; target < problem.targets; target++) {
    scaleOf(workspace, problem.neurons + target).cover(
      load<f64>(sizes + (problem.features + target) * 8),
      true,
      0,
    )
  }
  return singles
}

/** Four values as f32. */
function loadFour<T>(values: usize): v128 {
  if (sizeof<T>() === 4) return v128.load(values)
  return i64x2.shuffle(
    f32x4.demote_f64x2_zero(v128.load(values)),
    f32x4.demote_f64x2_zero(v128.load(values, 16)),
    0,
    2,
  )
}

/** Rounds `rows` values to i16 levels, fills their last eight with zeros, and adds them to the scale's total. */
function quantise<T>(values: usize, rows: usize, scale: Scale, dither: usize, levels: usize): void {
  const factor = f32x4.splat(<f32>(1 / scale.step))
  const shifter = f32x4.splat(<f32>(rounder<f32>() - scale.offset))
  const zero = all<f32>(rounder<f32>())
  const end = levels + rows * 2
  let sums = i32x4.splat(0)
  for (; levels < end; levels += 16, dither += 32, values += 8 * sizeof<T>()) {
    const first = multiplyAdd<f32>(loadFour<T>(values), factor, v128.load(dither))
    const second = multiplyAdd<f32>(loadFour<T>(values + 4 * sizeof<T>()), factor, v128.load(dither, 16))
    const eight = i16x8.narrow_i32x4_s(
      i32x4.sub(f32x4.add(first, shifter), zero),
      i32x4.sub(f32x4.add(second, shifter), zero),
    )
    v128.store(levels, eight)
    sums = i32x4.add(sums, i32x4.extadd_pairwise_i16x8_s(eight))
  }
  scale.total += sumLanes(f64x2.convert_low_i32x4_s(i32x4.add(sums, i64x2.shuffle(sums, sums, 1, 1))))
  for (let spare = end; spare < levels; spare += 2) {
    scale.total -= load<i16>(spare)
    store<i16>(spare, 0)
  }
}

/** Leaves in `sums` the Gram matrix of the levels of [H T], and their totals. Data and weights are of type T. */
function sumLevels<T>(
  problem: Problem,
  workspace: Workspace,
  weights: usize,
  data: usize,
  stride: usize,
): void {
  const blockRows = (BLOCK_ROWS * 8) / sizeof<T>()
  const block = workspace.block
  const pair = workspace.extra
  memory.fill(workspace.sums, 0, squareBytes(problem))
  clearRows(block + problem.columns * COLUMN, problem.side - problem.columns, 0, blockRows * 2)

  let state: u32 = 1
  for (let first: usize = 0; first < problem.rows; first += blockRows) {
    const rows = min(blockRows, problem.rows - first)
    const x = data + first * sizeof<T>()
    for (let column: usize = 0; column < problem.columns; column++) {
      let values = pair + (column % 2) * COLUMN
      if (column >= problem.neurons) {
        values = x + (problem.features + column - problem.neurons) * stride
      } else if (values === pair) {
        const from = weights + column * (problem.features + 1) * sizeof<T>()
        applyLayer<T>(
          from,
          min(2, problem.neurons - column),
          problem.activation,
          x,
          stride,
          problem.features,
          rows,
          pair,
        )
      }
      state = scramble(state)
      const dither = problem.screen + (<usize>(state >> 16) % (DITHERS / 4)) * 16
      quantise<T>(values, rows, scaleOf(workspace, column), dither, block + column * COLUMN)
    }
    addGram<i16>(block, problem.columns, roundUp(rows, 8), workspace.sums, problem.stride)
  }
}

/** Turns the Gram matrix of the levels into that of their values, less the allowance for noise. */
function restoreUnits(problem: Problem, workspace: Workspace): void {
  const rows = <f64>problem.rows
  for (let j: usize = 0; j < problem.columns; j++) {
    const right = scaleOf(workspace, j)
    const rightTotal = right.total + rows * right.offset
    for (let i = j; i < problem.columns; i++) {
      const left = scaleOf(workspace, i)
      const entry = cell(workspace.sums, problem.stride, i, j)
      const levels = load<f64>(entry) + left.offset * rightTotal + right.offset * left.total
      store<f64>(entry, levels * left.step * right.step)
    }
    increase(cell(workspace.sums, problem.stride, j, j), -VARIANCES * rows * right.variance)
  }
}

/** A lower bound on residualByQr. It is close where H is well conditioned, and -Infinity where it is not. */
export function leastPossibleResidual(problem: Problem, workspace: Workspace, weights: usize): f64 {
  const singles = prepareCandidate(problem, workspace, weights)
  // In single precision a sum near zero could change its sign, and the hard limit with it.
  if (problem.activation === HARD_LIMIT)
    sumLevels<f64>(problem, workspace, weights, problem.data, problem.dataStride)
  else sumLevels<f32>(problem, workspace, singles, singlesOf(problem), singleStride(problem))
  restoreUnits(problem, workspace)
  const margin = LEAST_MARGIN + (DEVIATIONS * DEVIATIONS) / ((VARIANCES - 2) * <f64>problem.rows)
  return shiftedResidual(problem, workspace, -1) / (1 + margin)
}
