import { METRICS, type MetricName, type Metrics, type UndefinedReason } from '#shared/metrics.ts'

/** The errors of `predicted` against `actual`, which line up and hold no missing value. */
export function computeMetrics(actual: Float64Array, predicted: Float64Array): Metrics {
  const count = actual.length
  // Sums run in a unit near the size of the values, so that their squares neither overflow nor vanish.
  const unit = magnitude(actual)
  let [actualMean, predictedMean] = [0, 0]
  for (let i = 0; i < count; i++) {
    actualMean += actual[i] / unit
    predictedMean += predicted[i] / unit
  }
  actualMean /= count
  predictedMean /= count

  let [signed, absolute, squared, relative] = [0, 0, 0, 0]
  let [actualSpread, predictedSpread, covariation] = [0, 0, 0]
  for (let i = 0; i < count; i++) {
    const truth = actual[i] / unit
    const guess = predicted[i] / unit
    const error = guess - truth
    signed += error
    absolute += Math.abs(error)
    squared += error * error
    relative += Math.abs(error / truth)
    actualSpread += (truth - actualMean) ** 2
    predictedSpread += (guess - predictedMean) ** 2
    covariation += (truth - actualMean) * (guess - predictedMean)
  }

  const figures: Record<MetricName, number> = {
    mse: (squared / count) * unit * unit,
    rmse: Math.sqrt(squared / count) * unit,
    mae: (absolute / count) * unit,
    mape: (100 * relative) / count,
    r2: 1 - squared / actualSpread,
    r: Math.max(-1, Math.min(1, covariation / Math.sqrt(actualSpread * predictedSpread))),
    bias: (signed / count) * unit,
    rpd: Math.sqrt(actualSpread / (count - 1) / (squared / count)),
  }

  const reasons: Partial<Record<MetricName, UndefinedReason>> = {}
  if (actual.includes(0)) reasons.mape = 'zeroActual'
  if (squared === 0) reasons.rpd = 'zeroError'
  if (isConstant(predicted)) reasons.r = 'constantPrediction'
  if (isConstant(actual)) reasons.r2 = reasons.r = reasons.rpd = 'constantActual'
  for (const name of METRICS) if (!Number.isFinite(figures[name])) reasons[name] ??= 'overflow'

  const defined = Object.fromEntries(METRICS.map((name) => [name, reasons[name] ? null : figures[name]]))
  return { ...(defined as Record<MetricName, number | null>), undefined: reasons }
}

/** A power of two, so that dividing by it rounds nothing. */
function magnitude(values: Float64Array): number {
  let largest = 0
  for (let i = 0; i < values.length; i++) largest = Math.max(largest, Math.abs(values[i]))
  return largest === 0 ? 1 : 2 ** Math.min(1023, Math.floor(Math.log2(largest)))
}

function isConstant(values: Float64Array): boolean {
  return values.every((value) => value === values[0])
}
