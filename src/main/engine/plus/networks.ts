// Sums of networks that share their inputs and their activation are themselves one wider network.
import type { Network } from '#shared/model.ts'

/** Σ share · network, with `shares[network][target]`. A network with no share leaves no neurons. */
export function weightedSum(networks: Network[], shares: number[][]): Network {
  const used = networks
    .map((network, i) => ({ ...network, shares: shares[i] }))
    .filter(({ shares }) => shares.some((share) => share !== 0))
  const lines = used.flatMap(({ linear, shares }) => (linear ? [{ ...linear, shares }] : []))
  const total = (pick: (line: (typeof lines)[number]) => number[]): number[] =>
    shares[0].map((_, target) =>
      lines.reduce((sum, line) => sum + line.shares[target] * pick(line)[target], 0),
    )
  return {
    activation: networks[0].activation,
    weights: used.flatMap(({ weights }) => weights),
    biases: used.flatMap(({ biases }) => biases),
    outputWeights: used.flatMap(({ outputWeights, shares }) =>
      outputWeights.map((row) => row.map((weight, target) => weight * shares[target])),
    ),
    linear:
      lines.length === 0
        ? null
        : {
            weights: lines[0].weights.map((_, feature) => total(({ weights }) => weights[feature])),
            intercepts: total(({ intercepts }) => intercepts),
          },
  }
}

/** The sum of the networks, each times `share`. */
export function sumOf(networks: Network[], share = 1): Network {
  const [{ linear, outputWeights }] = networks
  const shares = (linear?.intercepts ?? outputWeights[0]).map(() => share)
  return weightedSum(
    networks,
    networks.map(() => shares),
  )
}

export function averageOf(networks: Network[]): Network {
  return sumOf(networks, 1 / networks.length)
}

/** Output i of the result is output `sources[i]` of the network, or 0 where that is -1. */
export function withOutputs(network: Network, sources: number[]): Network {
  const { outputWeights, linear } = network
  const pick = (row: number[]): number[] => sources.map((source) => (source < 0 ? 0 : row[source]))
  return {
    ...network,
    outputWeights: outputWeights.map(pick),
    linear: linear && { weights: linear.weights.map(pick), intercepts: pick(linear.intercepts) },
  }
}

/** The same function, for a network of tanh neurons, by tanh z = 2 sigmoid 2z - 1. */
export function asSigmoid({ weights, biases, outputWeights, linear }: Network, features: number): Network {
  const twice = (row: number[]): number[] => row.map((value) => 2 * value)
  const intercepts = linear?.intercepts ?? outputWeights[0].map(() => 0)
  return {
    activation: 'sigmoid',
    weights: weights.map(twice),
    biases: twice(biases),
    outputWeights: outputWeights.map(twice),
    linear: {
      weights: linear?.weights ?? Array.from({ length: features }, () => intercepts.map(() => 0)),
      intercepts: intercepts.map((value, target) =>
        outputWeights.reduce((sum, row) => sum - row[target], value),
      ),
    },
  }
}
