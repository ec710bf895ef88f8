import { quantile } from '#shared/descriptive.ts'
import { METRICS, type Metrics } from '#shared/metrics.ts'
import { SIDE, type RunArtifacts } from '#shared/records.ts'
import { calibrationRows, samplesOn } from '#shared/stored-models.ts'
import { indices } from './columns.ts'
import { createRandom } from './random.ts'

export type HeldOutRun = Pick<RunArtifacts, 'sides' | 'predicted'>

export interface ResidualPool {
  add(run: HeldOutRun): void
  /** One list a target. */
  residuals(): number[][]
}

/**
 * Gathers the errors of an experiment's runs on the rows that they held out. A row that ten repeats held
 * out is still one row, so it gives one residual, from one of those runs drawn at random. Averaging the
 * ten would describe an ensemble, which errs less than the one model that the intervals are for.
 */
export function createResidualPool(actual: Float64Array[], seed: number): ResidualPool {
  const random = createRandom(seed, 'held-out residuals')
  const timesHeldOut = new Int32Array(actual[0].length)
  const errors = actual.map(({ length }) => new Float64Array(length))
  return {
    add({ sides, predicted }) {
      for (const sample of samplesOn(sides, SIDE.test)) {
        if (random.next() * ++timesHeldOut[sample] >= 1) continue
        for (let target = 0; target < actual.length; target++)
          errors[target][sample] = Math.abs(actual[target][sample] - predicted[target][sample])
      }
    },
    residuals() {
      const samples = calibrationRows(indices(timesHeldOut.length, (sample) => timesHeldOut[sample] > 0))
      return errors.map((values) => Array.from(samples, (sample) => values[sample]))
    },
  }
}

/** The median of each figure. One that any run leaves undefined stays so. */
export function medianMetrics(runs: Metrics[]): Metrics {
  const medians = METRICS.map((name) => {
    const values = runs.flatMap((metrics) => metrics[name] ?? [])
    return [name, values.length < runs.length ? null : quantile(values, 0.5)]
  })
  const reasons = runs.flatMap((metrics) => Object.entries(metrics.undefined))
  return { ...Object.fromEntries(medians), undefined: Object.fromEntries(reasons) } as Metrics
}
