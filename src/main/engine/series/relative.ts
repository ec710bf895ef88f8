import type { Model, ModelTarget, Network, NumberInput, Scaling } from '#shared/model.ts'
import type { Series } from '#shared/series.ts'
import type { ScalingName } from '#shared/settings.ts'
import { asNumbers, concatenate, pick } from '../columns.ts'
import { learnNumber, type Prepared } from '../prepare.ts'
import type { ExperimentData } from '../samples.ts'
import { learnScaling, scaleInPlace, targetOf } from '../scaling.ts'

type ModelParts = Omit<Model, 'version' | 'method'>

/** A column keeps to its level when the means of its quarters explain under this share of its variance. */
const MOST_DRIFT = 0.05
const QUARTERS = 4

/**
 * The network sees each lag less its column's last value, and predicts the change from that value, so no
 * trend or shift takes it out of the range that it knows. The last value itself is a feature only for a
 * column that is not a target and keeps to its level. All of this is linear, and `complete` folds it into
 * the weights: the model takes plain lags and gives plain values.
 */
export function prepareSeries(data: ExperimentData, train: Int32Array, scaling: ScalingName): Prepared {
  const { targets, lags, horizon } = seriesOf(data)
  const rows = train.map((sample) => data.rows[sample])
  const columns = data.inputs.columns.map((column) => asNumbers(column).values)
  const lastValues = seriesOf(data).columns.map((_, column) => pick(columns[(column + 1) * lags - 1], rows))

  const x = new Float64Array(rows.length * columns.length)
  const features = columns.map((values, index): Scaling => {
    const last = lastValues[Math.floor(index / lags)]
    const feature = x.subarray(index * rows.length, (index + 1) * rows.length)
    if ((index + 1) % lags !== 0) for (let i = 0; i < rows.length; i++) feature[i] = values[rows[i]] - last[i]
    else if (index >= targets.length * lags && keepsLevel(last)) feature.set(last)
    return scaleInPlace(feature, scaling)
  })

  const y = data.samples.actual.map((values, index) => {
    const last = lastValues[Math.floor(index / horizon)]
    return pick(values, train).map((value, i) => value - last[i])
  })
  const changes = y.map((values) => targetOf('', scaleInPlace(values, scaling)))
  return {
    problem: { rows: rows.length, features: columns.length, targets: y.length, x, y: concatenate(y) },
    complete: (network) => fold(network, features, changes, persistenceModel(data, train)),
  }
}

/** Repeats each target's last value. Its inputs are only centred, which keeps differences of them exact. */
export function persistenceModel(data: ExperimentData, train: Int32Array): ModelParts {
  const series = seriesOf(data)
  const { lags, horizon } = series
  const rows = train.map((sample) => data.rows[sample])
  const learned = data.inputs.columns.map((column) => learnNumber(asNumbers(column), rows, 'symmetric'))
  const lastLag = (column: number): number => (column + 1) * lags - 1
  const centre = (column: number): number => learned[lastLag(column)].offset

  const inputs = learned.map((input, i): NumberInput => ({
    ...input,
    offset: centre(Math.floor(i / lags)),
    scale: 1,
  }))
  const targets = data.samples.targets.map((name, i): ModelTarget => {
    const { min, max } = learnScaling(pick(data.samples.actual[i], train), 'symmetric')
    return { name, min, max, offset: centre(Math.floor(i / horizon)), scale: 1 }
  })
  const weights = inputs.map((_, input) =>
    targets.map((_, target) => Number(input === lastLag(Math.floor(target / horizon)))),
  )
  const linear = { weights, intercepts: targets.map(() => 0) }
  return {
    inputs,
    targets,
    network: { activation: 'sigmoid', weights: [], biases: [], outputWeights: [], linear },
    series,
  }
}

/** Adds a network of relative features and scaled changes to `persistence`. */
function fold(
  network: Network,
  features: Scaling[],
  changes: ModelTarget[],
  persistence: ModelParts,
): ModelParts {
  const { lags } = seriesOf(persistence)
  const centres = (persistence.inputs as NumberInput[]).map(({ offset }) => offset)

  /** Rewrites constant + Σ weight · feature as a sum over centred lags. */
  const overLags = (weights: number[], constant: number): { weights: number[]; constant: number } => {
    const folded = weights.map(() => 0)
    weights.forEach((weight, index) => {
      const { offset, scale } = features[index]
      const last = index - (index % lags) + lags - 1
      folded[index] += weight * scale
      if (index !== last) folded[last] -= weight * scale
      constant += weight * scale * ((index === last ? centres[last] : 0) - offset)
    })
    return { weights: folded, constant }
  }

  const neurons = network.weights.map((weights, neuron) => overLags(weights, network.biases[neuron]))
  const lines = changes.map((_, target) =>
    overLags(
      features.map((_, index) => network.linear?.weights[index][target] ?? 0),
      network.linear?.intercepts[target] ?? 0,
    ),
  )
  const repeated = persistence.network.linear?.weights ?? []
  return {
    ...persistence,
    network: {
      activation: network.activation,
      weights: neurons.map(({ weights }) => weights),
      biases: neurons.map(({ constant }) => constant),
      outputWeights: network.outputWeights.map((row) =>
        row.map((weight, target) => weight * changes[target].scale),
      ),
      linear: {
        weights: repeated.map((row, index) =>
          row.map((one, target) => one + lines[target].weights[index] * changes[target].scale),
        ),
        intercepts: changes.map(({ offset, scale }, target) => lines[target].constant * scale + offset),
      },
    },
  }
}

function keepsLevel(values: Float64Array): boolean {
  const scores = values.slice()
  scaleInPlace(scores, 'zscore')
  let drift = 0
  for (let quarter = 0; quarter < QUARTERS; quarter++) {
    const part = scores.subarray(
      (quarter * scores.length) / QUARTERS,
      ((quarter + 1) * scores.length) / QUARTERS,
    )
    drift += (part.reduce((sum, score) => sum + score, 0) / part.length) ** 2 / QUARTERS
  }
  return drift < MOST_DRIFT
}

function seriesOf({ series }: { series?: Series | null }): Series {
  if (!series) throw new Error('This needs a time series.')
  return series
}
