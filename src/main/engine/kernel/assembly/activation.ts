// Each function serves f64, where it is right to the last few bits, and f32, where it is shorter.
import { multiplyAdd, multiplySubtract } from './vector'

// In the order of ACTIVATIONS in the settings, and then the one that linear layers use.
export const SIGMOID = 0
export const TANH = 1
export const SINE = 2
export const RELU = 3
export const HARD_LIMIT = 4
export const IDENTITY = 5

function all<T>(value: f64): v128 {
  return v128.splat<T>(<T>value)
}

/** Adding this rounds a number to a whole one, and leaves that in the low bits. */
function rounder<T>(): f64 {
  return sizeof<T>() === 8 ? 6755399441055744.0 : 12582912.0
}

/** NaN stays NaN. */
function clamp<T>(value: v128, low: v128, high: v128): v128 {
  return v128.pmin<T>(v128.pmax<T>(value, low), high)
}

/**
 * The sigmoid 1 / (1 + e⁻ᶻ), or tanh z = (1 - e⁻²ᶻ) / (1 + e⁻²ᶻ). The power is 2ⁿ eʳ with a small r, and eʳ is
 * the Padé fraction (even + odd) / (even - odd), whose division merges with the function's own.
 */
function squash<T>(values: usize, end: usize, isTanh: bool): void {
  const double = sizeof<T>() === 8
  // Past this the result is within 1e-34 of its limit, and smaller values would slow the products down.
  const high = all<T>(isTanh ? 40 : 80)
  const low = v128.neg<T>(high)
  const rate = all<T>(isTanh ? 2 : 1)
  const log2e = all<T>(-Math.LOG2E)
  const shifter = all<T>(rounder<T>() + (double ? 1023 : 127))
  const ln2 = all<T>(Math.LN2)
  const even0 = all<T>(double ? 665280 : 120)
  const even1 = all<T>(double ? 75600 : 12)
  const even2 = all<T>(840)
  const odd0 = all<T>(double ? 332640 : 60)
  const odd1 = all<T>(10080)
  const odd2 = all<T>(42)
  for (; values < end; values += 16) {
    const z = v128.mul<T>(clamp<T>(v128.load(values), low, high), rate)
    const shifted = multiplyAdd<T>(z, log2e, shifter)
    const power = double ? i64x2.shl(shifted, 52) : i32x4.shl(shifted, 23)
    const minusR = multiplyAdd<T>(v128.sub<T>(shifted, shifter), ln2, z)
    const square = v128.mul<T>(minusR, minusR)
    const evenRest = double ? multiplyAdd<T>(v128.add<T>(square, even2), square, even1) : even1
    const even = multiplyAdd<T>(evenRest, square, even0)
    const odd = double
      ? multiplyAdd<T>(multiplyAdd<T>(odd2, square, odd1), square, odd0)
      : v128.add<T>(square, odd0)
    const below = multiplyAdd<T>(odd, minusR, even)
    const above = multiplySubtract<T>(odd, minusR, even)
    const numerator = isTanh ? multiplySubtract<T>(power, above, below) : below
    v128.store(values, v128.div<T>(numerator, multiplyAdd<T>(power, above, below)))
  }
}

/** sin z = ±sin r, with r = z - nπ, by the Taylor series of sin r. */
function sine<T>(values: usize, end: usize): void {
  const double = sizeof<T>() === 8
  const shifter = all<T>(rounder<T>())
  const inversePi = all<T>(1 / Math.PI)
  // π in two parts, the first so short that n times it is exact.
  const piHead = all<T>(double ? 3.1415926534682512 : 3.140625)
  const piTail = all<T>(double ? 1.2154201013012384e-10 : 9.67653589793e-4)
  // Keeps the result in range for an argument too large to have a phase.
  const high = all<T>(1.6)
  const low = all<T>(-1.6)
  for (; values < end; values += 16) {
    const z = v128.load(values)
    const shifted = multiplyAdd<T>(z, inversePi, shifter)
    const n = v128.sub<T>(shifted, shifter)
    const r = clamp<T>(multiplySubtract<T>(n, piTail, multiplySubtract<T>(n, piHead, z)), low, high)
    const square = v128.mul<T>(r, r)
    let series = all<T>(-1.0 / 39916800)
    if (double) {
      let tail = multiplyAdd<T>(all<T>(-1.0 / 121645100408832000.0), square, all<T>(1.0 / 355687428096000.0))
      tail = multiplyAdd<T>(tail, square, all<T>(-1.0 / 1307674368000.0))
      tail = multiplyAdd<T>(tail, square, all<T>(1.0 / 6227020800.0))
      series = multiplyAdd<T>(tail, square, series)
    }
    series = multiplyAdd<T>(series, square, all<T>(1.0 / 362880))
    series = multiplyAdd<T>(series, square, all<T>(-1.0 / 5040))
    series = multiplyAdd<T>(series, square, all<T>(1.0 / 120))
    series = multiplyAdd<T>(series, square, all<T>(-1.0 / 6))
    const sign = double ? i64x2.shl(shifted, 63) : i32x4.shl(shifted, 31)
    v128.store(values, v128.xor(multiplyAdd<T>(v128.mul<T>(series, square), r, r), sign))
  }
}

function rectify<T>(values: usize, end: usize): void {
  const zero = all<T>(0)
  for (; values < end; values += 16) v128.store(values, v128.pmax<T>(v128.load(values), zero))
}

/** 1 from zero upward, as in MATLAB's hardlim. */
function step<T>(values: usize, end: usize): void {
  const zero = all<T>(0)
  const one = all<T>(1)
  for (; values < end; values += 16) v128.store(values, v128.and(v128.ge<T>(v128.load(values), zero), one))
}

/** Applies an activation to `count` values in place, and to those that share a vector with the last. */
export function activate<T>(activation: i32, values: usize, count: usize): void {
  const end = values + count * sizeof<T>()
  if (activation === SIGMOID) squash<T>(values, end, false)
  else if (activation === TANH) squash<T>(values, end, true)
  else if (activation === SINE) sine<T>(values, end)
  else if (activation === RELU) rectify<T>(values, end)
  else if (activation === HARD_LIMIT) step<T>(values, end)
}
