// A layer's weights lie neuron by neuron: one for each input, and then the bias.
import { activate } from './activation'
import { COLUMN } from './block'
import { multiplyAdd } from './vector'

/** Two block columns of x·w + b, one for the neuron at `first` and one for that at `second`. */
function weighPair<T>(
  first: usize,
  second: usize,
  x: usize,
  stride: usize,
  inputs: usize,
  rows: usize,
  out: usize,
): void {
  const bias = inputs * sizeof<T>()
  for (const end = x + rows * sizeof<T>(); x < end; x += 64, out += 64) {
    const firstBias = v128.load_splat<T>(first + bias)
    const secondBias = v128.load_splat<T>(second + bias)
    // prettier-ignore
    let a0 = firstBias, a1 = firstBias, a2 = firstBias, a3 = firstBias
    // prettier-ignore
    let b0 = secondBias, b1 = secondBias, b2 = secondBias, b3 = secondBias
    for (let weight: usize = 0, column = x; weight < bias; weight += sizeof<T>(), column += stride) {
      const a = v128.load_splat<T>(first + weight)
      const b = v128.load_splat<T>(second + weight)
      const x0 = v128.load(column)
      a0 = multiplyAdd<T>(a, x0, a0)
      b0 = multiplyAdd<T>(b, x0, b0)
      const x1 = v128.load(column, 16)
      a1 = multiplyAdd<T>(a, x1, a1)
      b1 = multiplyAdd<T>(b, x1, b1)
      const x2 = v128.load(column, 32)
      a2 = multiplyAdd<T>(a, x2, a2)
      b2 = multiplyAdd<T>(b, x2, b2)
      const x3 = v128.load(column, 48)
      a3 = multiplyAdd<T>(a, x3, a3)
      b3 = multiplyAdd<T>(b, x3, b3)
    }
    v128.store(out, a0)
    v128.store(out, a1, 16)
    v128.store(out, a2, 32)
    v128.store(out, a3, 48)
    v128.store(out, b0, COLUMN)
    v128.store(out, b1, COLUMN + 16)
    v128.store(out, b2, COLUMN + 32)
    v128.store(out, b3, COLUMN + 48)
  }
}

/**
 * block = g(x Wᵀ + b), for x of rows × inputs in f64 or f32. It works in whole cache lines and pairs of neurons,
 * so it reads up to 64 bytes past a column of x, and may spoil the block's next rows and next column.
 */
export function applyLayer<T>(
  weights: usize,
  neurons: usize,
  activation: i32,
  x: usize,
  stride: usize,
  inputs: usize,
  rows: usize,
  block: usize,
): void {
  const neuronBytes = (inputs + 1) * sizeof<T>()
  for (let neuron: usize = 0; neuron < neurons; neuron += 2) {
    const first = weights + neuron * neuronBytes
    const out = block + neuron * COLUMN
    weighPair<T>(first, neuron + 1 < neurons ? first + neuronBytes : first, x, stride, inputs, rows, out)
    activate<T>(activation, out, rows)
    activate<T>(activation, out + COLUMN, rows)
  }
}
