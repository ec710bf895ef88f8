// An input that really names something (a day, a site, a batch) can move the target in jumps that no smooth network
// follows. Where the errors show such jumps, steep neurons along that input take them up, as in a plain ELM.
import type { Network } from '#shared/model.ts'
import { spreadOver } from '#shared/stored-models.ts'
import { concatenate, indices } from '../columns.ts'
import { errorsOf, meanSquare, selectRows, type Problem } from '../problem.ts'
import { sumOf, weightedSum } from './networks.ts'
import { chooseRidges, fitPaths, FLATTENING_RIDGE } from './ridges.ts'
import { columnOf, heldOutErrors, type Candidate, type Study } from './study.ts'

const MOST_STEPS = 600
const ROWS_PER_STEP = 8
const MOST_ROWS = 30_000
const BIN_ROWS = 16
/** Jumps count when they stand this many standard deviations above chance, and explain this share of the errors. */
const SIGNIFICANCE = 4
const LEAST_SHARE = 0.02
/** In z-scores. It keeps the weights small enough for single precision. */
const NARROWEST_STEP = 1e-3
/** Times steps / rows. */
const RIDGES = [FLATTENING_RIDGE, 3, 0.3, 0.03, 0.003]

/** The candidate with steps added, or null where its errors give no reason for any. */
export function addSteps(study: Study, candidate: Candidate): Candidate | null {
  const { problem, folds, all, activation, threads } = study
  const layer = activation === 'tanh' ? placeSteps(study, candidate.errors) : new Float64Array()
  const hidden = layer.length / (problem.features + 1)
  if (hidden === 0) return null

  const ridges = RIDGES.map((ridge) => (ridge * hidden) / Math.min(all.length, MOST_ROWS))
  const regression = { design: { hidden, activation, isDirect: false }, layer, ridges }
  const errorsAsTargets = (network: Network, rows: Problem): Problem => ({
    ...rows,
    y: concatenate(errorsOf(network, rows)).map((error) => -error),
  })
  const partOf = (network: Network, rows: Int32Array): { problem: Problem } => ({
    problem: errorsAsTargets(network, selectRows(problem, spreadOver(rows, MOST_ROWS))),
  })
  const parts = folds.map(({ train }, fold) => partOf(candidate.networks[fold], train))
  const paths = fitPaths(parts, regression, threads)
  const judges = folds.map(({ train, heldOut }, fold) => ({
    train,
    heldOut: errorsAsTargets(candidate.networks[fold], heldOut),
  }))
  const best = chooseRidges(judges, paths, ridges)
  if (best.every((ridge) => ridge === 0)) return null

  const join = (network: Network, path: (typeof paths)[number]): Network =>
    sumOf([network, weightedSum([path((target) => best[target])], [best.map(Math.sign)])])
  const networks = paths.map((path, fold) => join(candidate.networks[fold], path))
  return {
    networks,
    errors: heldOutErrors(folds, networks),
    finish() {
      const network = candidate.finish()
      return join(network, fitPaths([partOf(network, all)], regression, threads)[0])
    },
  }
}

/** Shares the steps among the features by their roughness, and spreads each feature's over its quantiles. */
function placeSteps({ problem, folds }: Study, errors: Float64Array[]): Float64Array {
  const { rows, features, x } = problem
  const roughness = Array.from(indices(features), (feature) => {
    const values = concatenate(folds.map(({ heldOut }) => columnOf(heldOut.x, heldOut.rows, feature)))
    const order = spreadOver(indices(values.length), MOST_ROWS).sort((a, b) => values[a] - values[b] || a - b)
    return errors.reduce((sum, column) => sum + roughnessOf(values, column, order), 0)
  })
  const total = roughness.reduce((sum, part) => sum + part, 0)
  const steps = Math.min(MOST_STEPS, rows / ROWS_PER_STEP)

  return concatenate(
    roughness.flatMap((part, feature) => {
      if (part === 0) return []
      const sorted = columnOf(x, rows, feature).toSorted()
      const count = Math.floor((steps * part) / total)
      const edges = indices(count).map((step) => {
        const value = sorted[Math.floor(((step + 0.5) / count) * rows)]
        return sorted.lastIndexOf(value)
      })
      return Array.from(new Set(edges.filter((edge) => edge + 1 < rows)), (edge) => {
        const neuron = new Float64Array(features + 1)
        neuron[feature] = 3 / Math.max(NARROWEST_STEP, sorted[edge + 1] - sorted[edge])
        neuron[features] = (-neuron[feature] * (sorted[edge] + sorted[edge + 1])) / 2
        return neuron
      })
    }),
  )
}

/** The share of the squared errors that their means over narrow bins of a feature explain beyond chance, or 0. */
function roughnessOf(values: Float64Array, errors: Float64Array, order: Int32Array): number {
  let [explained, bins, sum, count] = [0, 0, 0, 0]
  for (let i = 0; i < order.length; i++) {
    sum += errors[order[i]]
    if (++count < BIN_ROWS || values[order[i]] === values[order[i + 1]]) continue
    explained += (sum * sum) / count
    bins++
    sum = count = 0
  }
  // By chance alone this would be chi-squared, with a degree of freedom for each bin.
  const excess = explained / meanSquare(errors) - bins
  const share = excess / order.length
  return excess > SIGNIFICANCE * Math.sqrt(2 * bins) && share > LEAST_SHARE ? share : 0
}
