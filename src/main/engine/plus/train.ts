import { AppError } from '#shared/errors.ts'
import { sampleMessages } from '#shared/locales/samples.ts'
import { MOST_FOLDS, PLUS_PACK, plusActivation } from '#shared/plus-plan.ts'
import type { Settings } from '#shared/settings.ts'
import type { Fit, FitContext } from '../fit.ts'
import { prepare, type Prepared } from '../prepare.ts'
import type { ExperimentData } from '../samples.ts'
import { prepareSeries } from '../series/relative.ts'
import { innerFolds } from '../split.ts'
import { fitPlus } from './fit.ts'
import { learnLog } from './skew.ts'

/** GWO-ELM+ on the samples in `train`. A `pack` of one wolf and one iteration starts each member at random. */
export function trainPlus(
  data: ExperimentData,
  train: Int32Array,
  settings: Settings,
  seed: number,
  context: FitContext,
  pack = PLUS_PACK,
): Omit<Fit, 'network'> & { parts: ReturnType<Prepared['complete']> } {
  const encodings = encode(data, train)
  // With too few groups or windows to hold any out whole, single rows still judge better than nothing.
  const folds = [data, { ...data, groups: null }]
    .map((rows, i) =>
      innerFolds(rows, train, i === 0 ? settings : { ...settings, horizon: 1 }, MOST_FOLDS, seed),
    )
    .find((found) => found.length > 0)
  if (!folds) throw new AppError(sampleMessages.nothingToHoldOut())

  const options = { activation: plusActivation(settings), folds, pack: { ...pack, seed } }
  const problems = encodings.map(({ problem }) => problem)
  const { network, encoding, curve, evaluations } = fitPlus(problems, options, context)
  return { parts: encodings[encoding].complete(network), curve, evaluations }
}

/** The inputs as they are and, if any is skewed, evened out. Lags enter as differences, which a logarithm would break. */
function encode(data: ExperimentData, train: Int32Array): Prepared[] {
  if (data.series) return [prepareSeries(data, train, 'zscore')]
  let isSkewed = false
  const evened = prepare(data, train, 'zscore', (values) => {
    const log = learnLog(values)
    isSkewed ||= log !== null
    return log
  })
  return isSkewed ? [prepare(data, train, 'zscore'), evened] : [evened]
}
