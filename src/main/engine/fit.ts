import type { Network } from '#shared/model.ts'
import type { Curve } from '#shared/records.ts'
import type { Activation, OptimizerName } from '#shared/settings.ts'
import { indices } from './columns.ts'
import { splitLayer } from './kernel/fitting.ts'
import { groupRows } from './kernel/folds.ts'
import { residentVector, withScratch } from './kernel/kernel.ts'
import { loadProblem, type LoadedProblem } from './kernel/load.ts'
import { createScorer } from './kernel/scorer.ts'
import { solveOutputWeights } from './kernel/solve.ts'
import { optimizers } from './optimizers/index.ts'
import { drawPosition, minimise, type SearchOptions } from './optimizers/optimizer.ts'
import type { InnerFold, Problem } from './problem.ts'
import { createRandom } from './random.ts'

export interface FitOptions extends SearchOptions {
  hidden: number
  activation: Activation
  ridge: number
  /** Null for fitness by training error. */
  innerFolds: InnerFold[] | null
}

/** How a fit is carried out. Nothing here changes its result. */
export interface FitContext {
  /** How many threads may come to work on it, its own included. */
  threads?: number
  /** False scores every candidate in full, which is slower and must give the same search. */
  abandons?: boolean
  /** The curve is a view that keeps growing. */
  onProgress?(fraction: number, curve: Curve): void
}

export interface Fit {
  network: Network
  curve: Curve
  evaluations: number
}

export function fitNetwork(
  problem: Problem,
  method: 'linear' | 'elm' | OptimizerName,
  options: FitOptions,
  context: FitContext,
): Fit {
  return withScratch(() => {
    if (method !== 'linear' && method !== 'elm') return fitBySearch(problem, method, options, context)
    const network = method === 'linear' ? fitLine(problem) : fitElm(problem, options)
    return {
      network,
      curve: { evaluations: new Float64Array(), fitness: new Float64Array() },
      evaluations: 1,
    }
  })
}

/** A position lists each neuron's input weights, in [-1, 1], and then its bias, in [0, 1]. */
export function weightBounds(features: number, hidden: number): { lower: Float64Array; upper: Float64Array } {
  const lower = new Float64Array(hidden * (features + 1)).fill(-1)
  for (let bias = features; bias < lower.length; bias += features + 1) lower[bias] = 0
  return { lower, upper: new Float64Array(lower.length).fill(1) }
}

/** The ELM that a position defines. */
export function networkAt(problem: LoadedProblem, position: Float64Array, activation: Activation): Network {
  return {
    activation,
    ...splitLayer(position, problem.features),
    outputWeights: solveOutputWeights(problem, position),
    linear: null,
  }
}

/** It is the first member of every search's first population, so a search starts from the plain ELM. */
function fitElm(problem: Problem, { hidden, activation, ridge, seed }: FitOptions): Network {
  const position = drawPosition(
    weightBounds(problem.features, hidden),
    createRandom(seed, 'first population'),
  )
  return networkAt(loadProblem(problem, { neurons: hidden, activation, ridge }), position, activation)
}

function fitBySearch(problem: Problem, method: OptimizerName, options: FitOptions, context: FitContext): Fit {
  const { hidden, activation, ridge, population, innerFolds } = options
  // In a sorted file the first rows are alike and easy to fit, so a poor candidate would show itself late.
  const shuffled = createRandom(0, 'row order').shuffle(indices(problem.rows))
  const groups = innerFolds && groupRows(shuffled, innerFolds)
  const order = groups ? Int32Array.from(groups.flatMap(({ rows }) => rows)) : shuffled
  const loaded = loadProblem(problem, { neurons: hidden, activation, ridge }, order)

  const { position, curve, evaluations } = withScratch(() => {
    const threads = Math.min(context.threads ?? 1, population)
    const box = weightBounds(problem.features, hidden)
    const objective = {
      ...box,
      evaluate: createScorer(loaded, { threads, abandons: context.abandons ?? true, groups }),
      createPosition: () => residentVector(box.lower.length),
    }
    return minimise(optimizers[method], objective, options, context.onProgress)
  })
  return { network: networkAt(loaded, position, activation), curve, evaluations }
}

/**
 * Least squares with an intercept, as a layer that passes on each feature and a constant. Centring the features
 * keeps the intercept out of it when repeated features have to share a weight.
 */
export function fitLine(problem: Problem): Network {
  const { rows, features, x } = problem
  const width = features + 1
  const means = Array.from({ length: features }, (_, feature) => {
    let sum = 0
    for (let row = feature * rows; row < (feature + 1) * rows; row++) sum += x[row]
    return sum / rows
  })
  const layer = residentVector(width * width)
  means.forEach((mean, feature) => {
    layer[feature * width + feature] = 1
    layer[feature * width + features] = -mean
  })
  layer[layer.length - 1] = 1

  const beta = solveOutputWeights(
    loadProblem(problem, { neurons: width, activation: 'identity', ridge: 0 }),
    layer,
  )
  const weights = beta.slice(0, features)
  const intercepts = beta[features].map((centre, target) =>
    means.reduce((sum, mean, feature) => sum - mean * weights[feature][target], centre),
  )
  return {
    activation: 'sigmoid',
    weights: [],
    biases: [],
    outputWeights: [],
    linear: { weights, intercepts },
  }
}
