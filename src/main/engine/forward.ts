import type { Network } from '#shared/model.ts'
import { activationCode, allocateZeros, doubles, kernel, withScratch, type Address } from './kernel/kernel.ts'

/** A network's outputs, one array a target, for `x` of rows × features in column-major order. */
export function forward(network: Network, x: Float64Array, rows: number): Float64Array[] {
  const { weights, biases, outputWeights, linear } = network
  const neurons = biases.length
  const features = linear?.weights.length ?? weights[0].length
  const targets = linear?.intercepts.length ?? outputWeights[0].length
  const outputs = Array.from({ length: targets }, () => new Float64Array(rows))

  return withScratch(() => {
    const { routines } = kernel()
    const [blockRows, stride] = [routines.blockRows(), routines.blockStride()]
    // One block holds the features and then the neurons, so the output layer can take both in one pass.
    const block = allocateZeros((features + neurons + 1) * stride)
    const hidden = block + features * stride
    const results = allocateZeros((targets + 1) * stride)
    const lastWeights = linear ? [...linear.weights, ...outputWeights] : outputWeights
    const hiddenLayer = placeLayer(weights, biases)
    const outputLayer = placeLayer(
      outputs.map((_, target) => lastWeights.map((row) => row[target])),
      linear?.intercepts ?? outputs.map(() => 0),
    )
    const [activation, identity] = [activationCode(network.activation), activationCode('identity')]
    const [cells, resultCells] = [
      doubles(block, (features * stride) / 8),
      doubles(results, (targets * stride) / 8),
    ]

    for (let first = 0; first < rows; first += blockRows) {
      const count = Math.min(blockRows, rows - first)
      for (let feature = 0; feature < features; feature++) {
        copy(x, feature * rows + first, cells, (feature * stride) / 8, count)
      }
      routines.layer(hiddenLayer, neurons, activation, block, features, count, hidden)
      routines.layer(
        outputLayer,
        targets,
        identity,
        linear ? block : hidden,
        lastWeights.length,
        count,
        results,
      )
      outputs.forEach((output, target) => copy(resultCells, (target * stride) / 8, output, first, count))
    }
    return outputs
  })
}

function placeLayer(weights: number[][], biases: number[]): Address {
  const width = (weights.at(0)?.length ?? 0) + 1
  const address = allocateZeros(biases.length * width * 8)
  const layer = doubles(address, biases.length * width)
  weights.forEach((row, neuron) => {
    layer.set(row, neuron * width)
    layer[(neuron + 1) * width - 1] = biases[neuron]
  })
  return address
}

/** For runs this short, a loop beats making a view for `set`. */
function copy(source: Float64Array, from: number, target: Float64Array, to: number, count: number): void {
  for (let i = 0; i < count; i++) target[to + i] = source[from + i]
}
