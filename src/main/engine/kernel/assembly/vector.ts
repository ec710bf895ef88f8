// Matrices are column-major, and a stride is the distance in bytes from one column to the next.

/** a·b + c in each lane, fused where the processor can. */
export function multiplyAdd<T>(a: v128, b: v128, c: v128): v128 {
  return v128.relaxed_madd<T>(a, b, c)
}

/** c - a·b in each lane. */
export function multiplySubtract<T>(a: v128, b: v128, c: v128): v128 {
  return v128.relaxed_nmadd<T>(a, b, c)
}

const ZEROS = memory.data(16)

/** A value in every lane. V8 builds a literal anew at each use in a loop, so this hides it behind a load. */
export function all<T>(value: f64): v128 {
  return v128.or(v128.splat<T>(<T>value), v128.load(ZEROS))
}

/** Adding this to a float rounds it to a whole number, and leaves that number in the low bits. */
export function rounder<T>(): f64 {
  return sizeof<T>() === 8 ? 6755399441055744.0 : 12582912.0
}

export function sumLanes(pair: v128): f64 {
  return f64x2.extract_lane(pair, 0) + f64x2.extract_lane(pair, 1)
}

export function roundUp(count: usize, step: usize): usize {
  return ((count + step - 1) / step) * step
}

/** The address of an f64 in a matrix. */
export function cell(matrix: usize, stride: usize, row: usize, column: usize): usize {
  return matrix + column * stride + (row << 3)
}

export function increase(address: usize, amount: f64): void {
  store<f64>(address, load<f64>(address) + amount)
}

/** a·b, for two vectors of `length` f64. */
export function dot(a: usize, b: usize, length: usize): f64 {
  // Four sums, so that no addition waits for the one before it.
  let sum0 = f64x2.splat(0)
  let sum1 = sum0
  let sum2 = sum0
  let sum3 = sum0
  for (; length >= 8; length -= 8, a += 64, b += 64) {
    sum0 = multiplyAdd<f64>(v128.load(a), v128.load(b), sum0)
    sum1 = multiplyAdd<f64>(v128.load(a, 16), v128.load(b, 16), sum1)
    sum2 = multiplyAdd<f64>(v128.load(a, 32), v128.load(b, 32), sum2)
    sum3 = multiplyAdd<f64>(v128.load(a, 48), v128.load(b, 48), sum3)
  }
  let sum = sumLanes(f64x2.add(f64x2.add(sum0, sum1), f64x2.add(sum2, sum3)))
  for (; length > 0; length--, a += 8, b += 8) sum += load<f64>(a) * load<f64>(b)
  return sum
}

/** target += factor · source, for two vectors of `length` f64. */
export function addScaled(target: usize, source: usize, factor: f64, length: usize): void {
  const factors = f64x2.splat(factor)
  for (; length >= 4; length -= 4, target += 32, source += 32) {
    v128.store(target, multiplyAdd<f64>(factors, v128.load(source), v128.load(target)))
    v128.store(target, multiplyAdd<f64>(factors, v128.load(source, 16), v128.load(target, 16)), 16)
  }
  for (; length > 0; length--, target += 8, source += 8) increase(target, factor * load<f64>(source))
}
