// Each function serves f64, where it is right to the last few bits, and f32, where it is shorter.
import { all, multiplyAdd, multiplySubtract, rounder } from './vector'

// In the order of ACTIVATIONS in the settings, and then the one that linear layers use.
export const SIGMOID = 0
export const TANH = 1
export const SINE = 2
export const RELU = 3
export const HARD_LIMIT = 4
export const IDENTITY = 5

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
  const shifter = all<T>(rounder<T>() + (double ? 1023 : 127))
  // The constants take up the factor 2 of tanh, so the loop works with s = -r / rate.
  const rate = isTanh ? 2.0 : 1.0
  const log2e = all<T>(-rate * Math.LOG2E)
  const ln2 = all<T>(Math.LN2 / rate)
  const squareRate = rate * rate
  const even0 = all<T>(double ? 30240 / (squareRate * squareRate * rate) : 120 / (squareRate * rate))
  const even1 = all<T>(double ? 3360 / (squareRate * rate) : 12 / rate)
  const even2 = all<T>(30 / rate)
  const odd0 = all<T>(double ? 15120 / (squareRate * squareRate) : 60 / squareRate)
  const odd1 = all<T>(420 / squareRate)
  for (; values < end; values += 16) {
    const z = clamp<T>(v128.load(values), low, high)
    const shifted = multiplyAdd<T>(z, log2e, shifter)
    const power = double ? i64x2.shl(shifted, 52) : i32x4.shl(shifted, 23)
    const s = multiplyAdd<T>(v128.sub<T>(shifted, shifter), ln2, z)
    const square = v128.mul<T>(s, s)
    const even = multiplyAdd<T>(double ? multiplyAdd<T>(even2, square, even1) : even1, square, even0)
    const odd = double ? multiplyAdd<T>(v128.add<T>(square, odd1), square, odd0) : v128.add<T>(square, odd0)
    const below = multiplyAdd<T>(odd, s, even)
    const above = multiplySubtract<T>(odd, s, even)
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
  // Each is ± one over the factorial of its power.
  const term3 = all<T>(-1.0 / 6)
  const term5 = all<T>(1.0 / 120)
  const term7 = all<T>(-1.0 / 5040)
  const term9 = all<T>(1.0 / 362880)
  const term11 = all<T>(-1.0 / 39916800)
  const term13 = all<T>(1.0 / 6227020800.0)
  const term15 = all<T>(-1.0 / 1307674368000.0)
  const term17 = all<T>(1.0 / 355687428096000.0)
  const term19 = all<T>(-1.0 / 121645100408832000.0)
  for (; values < end; values += 16) {
    const z = v128.load(values)
    const shifted = multiplyAdd<T>(z, inversePi, shifter)
    const n = v128.sub<T>(shifted, shifter)
    const r = clamp<T>(multiplySubtract<T>(n, piTail, multiplySubtract<T>(n, piHead, z)), low, high)
    // Terms go in pairs, which halves the chain of operations that wait for each other.
    const square = v128.mul<T>(r, r)
    const fourth = v128.mul<T>(square, square)
    let series = term11
    if (double) {
      series = multiplyAdd<T>(term19, fourth, multiplyAdd<T>(term17, square, term15))
      series = multiplyAdd<T>(series, fourth, multiplyAdd<T>(term13, square, term11))
    }
    series = multiplyAdd<T>(series, fourth, multiplyAdd<T>(term9, square, term7))
    series = multiplyAdd<T>(series, fourth, multiplyAdd<T>(term5, square, term3))
    const sign = double ? i64x2.shl(shifted, 63) : i32x4.shl(shifted, 31)
    v128.store(values, v128.xor(multiplyAdd<T>(series, v128.mul<T>(square, r), r), sign))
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
  // Each gets a copy of its own, in which the constants and the choice between the two are settled.
  if (activation === SIGMOID) inline.always(squash<T>(values, end, false))
  else if (activation === TANH) inline.always(squash<T>(values, end, true))
  else if (activation === SINE) sine<T>(values, end)
  else if (activation === RELU) rectify<T>(values, end)
  else if (activation === HARD_LIMIT) step<T>(values, end)
}
