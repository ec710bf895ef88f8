// What an experiment's figures say in plain words, for the window and the terminal alike.
import { quantile } from './descriptive.ts'
import { historyText } from './locales/history.ts'
import { forecastText } from './locales/forecasting.ts'
import { methodNames } from './locales/methods.ts'
import { findingText, resultText } from './locales/results.ts'
import { trainingText } from './locales/training.ts'
import type { MetricName, RunMetrics } from './metrics.ts'
import type { FinishedRun, Run } from './records.ts'
import type { Method, RunPlan, Settings } from './settings.ts'
import type { Text } from './text.ts'

const BASELINES = ['linear', 'persistence'] as const

/** A model overfits when its test RMSE is this many times its training RMSE… */
const OVERFIT_RATIO = 1.5
/** …and the gap costs this much of R², so that two negligible errors raise no alarm. */
const OVERFIT_R2_LOST = 0.05
/** To count as better than a baseline, a test RMSE must be under this share of the baseline's. */
const BETTER_RATIO = 0.99

/** The finished runs that have test rows, in the order of the experiment's methods. */
export function testedByMethod(runs: Run[], { methods }: Settings): [Method, FinishedRun[]][] {
  const tested = runs.filter((run) => run.status === 'done').filter(({ final }) => !final)
  return [...Map.groupBy(tested, ({ method }) => method)].sort(
    ([a], [b]) => methods.indexOf(a) - methods.indexOf(b),
  )
}

/** Null if the figure is undefined in any run, since a median of the others would flatter it. */
export function medianFigure(
  runs: FinishedRun[],
  side: keyof RunMetrics,
  target: string,
  metric: MetricName,
): number | null {
  const values = runs.map(({ metrics }) => metrics[side][target][metric])
  return values.every((value) => value !== null) ? quantile(values, 0.5) : null
}

const HEADLINES = [
  [resultText.trainMse, 'train', 'mse'],
  [resultText.testMse, 'test', 'mse'],
  [historyText.testRmse, 'test', 'rmse'],
  [resultText.testMae, 'test', 'mae'],
  [historyText.testR2, 'test', 'r2'],
] as const

export const HEADLINE_NAMES: Text[] = [...HEADLINES.map(([name]) => name), historyText.seconds]

/** The medians that sum up one method, under HEADLINE_NAMES. */
export function headlineFigures(runs: FinishedRun[], target: string): (number | null)[] {
  const seconds = runs.map((run) => run.seconds)
  return [
    ...HEADLINES.map(([, side, metric]) => medianFigure(runs, side, target, metric)),
    quantile(seconds, 0.5),
  ]
}

/** Names the target, where there is more than one. */
export function aboutTarget(words: Text, target: string, { targets }: Settings): Text {
  return targets.length === 1 ? words : { en: `${target}: ${words.en}`, zh: `${target}：${words.zh}` }
}

export function splitOf({ repeat, fold }: RunPlan): string {
  return `${repeat}/${fold}`
}

/** The median ratio of test RMSEs, split by split. NaN where the two have no split in common. */
export function errorRatio(runs: FinishedRun[], others: FinishedRun[], target: string): number {
  const error = ({ metrics }: FinishedRun): number => metrics.test[target].rmse ?? Infinity
  const theirs = new Map(others.map((run) => [splitOf(run), error(run)]))
  const ratios = runs.flatMap((run) => {
    const other = theirs.get(splitOf(run))
    return other === undefined ? [] : [other === error(run) ? 1 : error(run) / other]
  })
  return quantile(ratios, 0.5)
}

/** Says so when all of an experiment's figures rest on one set of test rows. */
export function singleSplitCaveat({ split, folds, repeats, testDataset }: Settings): Text | null {
  if (folds !== null) return null
  if (repeats === 1) return trainingText.singleSplit
  return split === 'ordered' || testDataset !== null ? trainingText.fixedSplit : null
}

/** Warnings about the `judged` runs, method by method. Their baselines come from `all` of the experiment's. */
export function warningsAbout(judged: Run[], all: Run[], settings: Settings, target: string): Text[] {
  const groups = testedByMethod(judged, settings)
  const baselines = new Map(testedByMethod(all, settings))
  const networks = groups.filter(([method]) => !BASELINES.some((baseline) => baseline === method))
  const names = (some: typeof groups): Text[] => some.map(([method]) => methodNames[method])

  const overfitted = groups.flatMap(([method, runs]) => {
    // GWO-ELM+ fits its training rows closely only as far as that helps on held-out ones.
    const ratio = method === 'persistence' || method === 'gwo-plus' ? null : overfitRatio(runs, target)
    return ratio === null ? [] : [{ method, ratio }]
  })
  const warnings: Text[] = []
  if (overfitted.length > 0) {
    const methods = overfitted.map(({ method }) => methodNames[method])
    const ratios = overfitted.map(({ ratio }) => ratio)
    const hasNeurons = overfitted.some(({ method }) => method !== 'linear')
    warnings.push(findingText.overfits(methods, ratios, settings.split === 'ordered', hasNeurons))
  }
  for (const baseline of BASELINES) {
    const theirs = baselines.get(baseline) ?? []
    const beaten = networks.filter(([, runs]) => errorRatio(runs, theirs, target) >= BETTER_RATIO)
    if (beaten.length > 0) warnings.push(findingText.noBetter(names(beaten), baseline))
  }
  const useless = networks.filter(([, runs]) => (medianFigure(runs, 'test', target, 'r2') ?? 0) < 0)
  return useless.length > 0 ? [...warnings, findingText.worseThanMean(names(useless))] : warnings
}

/** The models that beat persistence on a single split. With more splits, a significance test says it. */
export function gainOverPersistence(runs: Run[], settings: Settings, target: string): Text | null {
  if (settings.repeats > 1 || settings.folds !== null) return null
  const groups = testedByMethod(runs, settings)
  const baseline = new Map(groups).get('persistence') ?? []
  const winners = groups
    .map(([method, own]) => ({ name: methodNames[method], ratio: errorRatio(own, baseline, target) }))
    .filter(({ ratio }) => ratio < BETTER_RATIO)
  return winners.length > 0 ? forecastText.aheadOfPersistence(winners) : null
}

function overfitRatio(runs: FinishedRun[], target: string): number | null {
  const [train, test] = (['train', 'test'] as const).map((side) => medianFigure(runs, side, target, 'rmse'))
  const r2 = medianFigure(runs, 'test', target, 'r2')
  if (train === null || test === null || r2 === null) return null
  const r2Lost = (1 - r2) * (1 - (train / test) ** 2)
  return test >= OVERFIT_RATIO * train && r2Lost >= OVERFIT_R2_LOST ? test / train : null
}
