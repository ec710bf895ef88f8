// Rows pass through the kernel a block at a time, so that H never exists whole and the work stays in cache.
// A block has a multiple of TILE columns and, in use, a multiple of 64 bytes in each; the padding is zero.
import { increase, multiplyAdd, multiplySubtract, sumLanes } from './vector'

/** The f64 rows that a block holds. */
export const BLOCK_ROWS: usize = 128
/** A block's stride. The spare cache line keeps columns from competing for the same cache sets. */
export const COLUMN: usize = BLOCK_ROWS * 8 + 64
/** Nine running values and their operands just fit in the sixteen vector registers of x86-64. */
export const TILE: usize = 3

/** Adds lane-wise products to a sum. Integers go eight at a time, into four sums of 32 bits. */
function accumulate<T>(a: v128, b: v128, sum: v128): v128 {
  return isFloat<T>() ? multiplyAdd<T>(a, b, sum) : i32x4.add(sum, i32x4.dot_i16x8_s(a, b))
}

/** Two f64 that add up to the lanes of a sum. */
function widen<T>(sum: v128): v128 {
  if (sizeof<T>() === 8) return sum
  const upper = i64x2.shuffle(sum, sum, 1, 1)
  if (isFloat<T>()) return f64x2.add(f64x2.promote_low_f32x4(sum), f64x2.promote_low_f32x4(upper))
  return f64x2.add(f64x2.convert_low_i32x4_s(sum), f64x2.convert_low_i32x4_s(upper))
}

/** Adds the totals of three sums to three neighbouring f64. */
function addTotals<T>(out: usize, sum0: v128, sum1: v128, sum2: v128): void {
  const first = widen<T>(sum0)
  const second = widen<T>(sum1)
  const totals = f64x2.add(f64x2.shuffle(first, second, 0, 2), f64x2.shuffle(first, second, 1, 3))
  v128.store(out, f64x2.add(v128.load(out), totals))
  increase(out + 16, sumLanes(widen<T>(sum2)))
}

/**
 * out += leftᵀ right. `left` is TILE columns of a block and `right` is `columns` of them, each `rows` values
 * of type f64, f32 or i16; `out` is TILE × columns, in f64.
 */
export function addProducts<T>(
  left: usize,
  right: usize,
  columns: usize,
  rows: usize,
  out: usize,
  outStride: usize,
): void {
  const end = left + rows * sizeof<T>()
  for (; columns > 0; columns -= TILE, right += TILE * COLUMN, out += TILE * outStride) {
    const zero = f64x2.splat(0)
    // prettier-ignore
    let s00 = zero, s10 = zero, s20 = zero, s01 = zero, s11 = zero, s21 = zero, s02 = zero, s12 = zero, s22 = zero
    let a = left
    let b = right
    do {
      const a0 = v128.load(a)
      const a1 = v128.load(a, COLUMN)
      const a2 = v128.load(a, 2 * COLUMN)
      const b0 = v128.load(b)
      s00 = accumulate<T>(a0, b0, s00)
      s10 = accumulate<T>(a1, b0, s10)
      s20 = accumulate<T>(a2, b0, s20)
      const b1 = v128.load(b, COLUMN)
      s01 = accumulate<T>(a0, b1, s01)
      s11 = accumulate<T>(a1, b1, s11)
      s21 = accumulate<T>(a2, b1, s21)
      const b2 = v128.load(b, 2 * COLUMN)
      s02 = accumulate<T>(a0, b2, s02)
      s12 = accumulate<T>(a1, b2, s12)
      s22 = accumulate<T>(a2, b2, s22)
      a += 16
      b += 16
    } while (a < end)
    addTotals<T>(out, s00, s10, s20)
    addTotals<T>(out + outStride, s01, s11, s21)
    addTotals<T>(out + 2 * outStride, s02, s12, s22)
  }
}

/** from - (a0·w0 + a1·w1 + a2·w2). */
function subtractThree(from: v128, a0: v128, a1: v128, a2: v128, w0: v128, w1: v128, w2: v128): v128 {
  return multiplySubtract<f64>(a2, w2, multiplySubtract<f64>(a1, w1, multiplySubtract<f64>(a0, w0, from)))
}

/** right -= left · weights, in f64, with the shapes of addProducts and `weights` packed TILE × columns. */
export function subtractProducts(
  left: usize,
  right: usize,
  columns: usize,
  rows: usize,
  weights: usize,
): void {
  const end = left + rows * 8
  for (; columns > 0; columns -= TILE, right += TILE * COLUMN, weights += TILE * TILE * 8) {
    const w00 = v128.load64_splat(weights)
    const w10 = v128.load64_splat(weights, 8)
    const w20 = v128.load64_splat(weights, 16)
    const w01 = v128.load64_splat(weights, 24)
    const w11 = v128.load64_splat(weights, 32)
    const w21 = v128.load64_splat(weights, 40)
    const w02 = v128.load64_splat(weights, 48)
    const w12 = v128.load64_splat(weights, 56)
    const w22 = v128.load64_splat(weights, 64)
    let a = left
    let b = right
    do {
      const a0 = v128.load(a)
      const a1 = v128.load(a, COLUMN)
      const a2 = v128.load(a, 2 * COLUMN)
      v128.store(b, subtractThree(v128.load(b), a0, a1, a2, w00, w10, w20))
      v128.store(b, subtractThree(v128.load(b, COLUMN), a0, a1, a2, w01, w11, w21), COLUMN)
      v128.store(b, subtractThree(v128.load(b, 2 * COLUMN), a0, a1, a2, w02, w12, w22), 2 * COLUMN)
      a += 16
      b += 16
    } while (a < end)
  }
}

/** Zeroes bytes `from` to `to` of the first `columns` columns. */
export function clearRows(block: usize, columns: usize, from: usize, to: usize): void {
  if (from === to) return
  for (let column: usize = 0; column < columns; column++)
    memory.fill(block + column * COLUMN + from, 0, to - from)
}
