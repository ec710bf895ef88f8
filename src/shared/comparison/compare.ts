import { mean, quantile, standardDeviation } from '../descriptive.ts'
import { featuredMethod } from '../history.ts'
import { comparisonMessages } from '../locales/comparison.ts'
import { metricNames } from '../locales/methods.ts'
import { resultText, undefinedReasons } from '../locales/results.ts'
import { METRICS } from '../metrics.ts'
import type { Message, Text } from '../text.ts'
import { chartData, type Results } from './charts.ts'
import { gatherEntries, type Chosen } from './entries.ts'
import { meanRanks, sharedSplits, taskOf, testAgainst, type Contender } from './pairing.ts'
import type { ChartedComparison, Comparison, Entry, Spread, Standing, TargetComparison } from './records.ts'
import { budgetCaution, notesOnTests, verdictOn, verdictOnPersistence } from './verdict.ts'

/** `against` is the key of the entry to test the others against. By default it is the first GWO-ELM. */
export function compare(chosen: Chosen[], against?: string): Comparison {
  const { entries, cautions } = gatherEntries(chosen)
  const groups = contendersByTarget(entries)
  const targets = groups.map((contenders) => compareOnTarget(contenders, against))
  for (const { notes, standings } of groups.length > 1 ? targets : []) {
    if (standings.some(({ test }) => test && test.p !== null)) notes.push(comparisonMessages.targetByTarget())
  }
  return { experiments: chosen.map(({ experiment }) => experiment), targets, cautions }
}

/** Charts the first target unless another is named. Null when no chosen run has been tested. */
export function compareWithCharts(
  chosen: Chosen[],
  { against, target }: { against?: string; target?: string },
  results: Results,
): ChartedComparison | null {
  const comparison = compare(chosen, against)
  if (comparison.targets.length === 0) return null
  const place = Math.max(
    0,
    comparison.targets.findIndex((each) => each.target === target),
  )
  const contenders = contendersByTarget(gatherEntries(chosen).entries)[place]
  const charts = chartData(contenders, contenders[chooseReference(contenders, against)], results)
  return { comparison, shown: comparison.targets[place], charts }
}

/** Experiments with one target each share a table whatever it is called, so that all stand side by side. */
function contendersByTarget(entries: Entry[]): Contender[][] {
  const contenders = entries.flatMap((entry) =>
    entry.experiment.settings.targets.map((target) => ({ ...entry, target })),
  )
  return [...Map.groupBy(contenders, ({ target }) => contenders.length > entries.length && target).values()]
}

/** Never by results: testing against whichever came out best would overstate its lead. */
function chooseReference(contenders: Contender[], against?: string): number {
  const featured = featuredMethod(contenders.map(({ method }) => method))
  const candidates = [
    contenders.findIndex(({ key }) => key === against),
    contenders.findIndex(({ method }) => method === 'gwo'),
    contenders.findIndex(({ method }) => method === featured),
  ]
  return candidates.find((index) => index >= 0) ?? 0
}

function compareOnTarget(contenders: Contender[], against?: string): TargetComparison {
  const place = chooseReference(contenders, against)
  const reference = contenders[place]
  const persistence =
    contenders.find((each) => each.method === 'persistence' && sharedSplits([each, reference]).length > 0) ??
    contenders.find(({ method }) => method === 'persistence')
  const ranks = meanRanks(contenders)
  const tests = testAgainst(reference, contenders)
  const models = contenders.filter(({ method }) => method !== 'persistence')
  const persistenceTests = persistence ? testAgainst(persistence, models) : []
  const standings = contenders.map((contender, i): Standing => ({
    ...summarise(contender),
    rank: ranks[i],
    test: tests[i],
    testAgainstPersistence: persistenceTests[models.indexOf(contender)] ?? null,
  }))
  const baseline = standings.find(({ key }) => key === persistence?.key)?.metrics.rmse.mean ?? Infinity
  const ahead = standings.filter(({ metrics }) => (metrics.rmse.mean ?? Infinity) < baseline)
  const lacksPersistence = !persistence && reference.experiment.settings.lags !== null
  return {
    target: [...new Set(contenders.map(({ target }) => target))].join(' / '),
    standings,
    reference: reference.key,
    verdict: verdictOn(standings[place], standings),
    persistenceVerdict: verdictOnPersistence(standings, ahead),
    cautions: [
      ...sharingCautions(reference, contenders),
      ...budgetCaution(standings),
      ...(lacksPersistence ? [comparisonMessages.withoutPersistence()] : []),
    ],
    notes: notesOnTests(standings[place], standings),
    undefinedMetrics: undefinedMetrics(contenders),
  }
}

function sharingCautions(reference: Contender, contenders: Contender[]): Message[] {
  const kinds = Map.groupBy(contenders, (contender) => {
    if (taskOf(contender) !== taskOf(reference)) return 'otherData'
    const shared = sharedSplits([contender, reference]).flat().length
    if (shared === 0) return 'otherTestRows'
    return shared < Math.max(contender.runs.length, reference.runs.length) ? 'partlyShared' : null
  })
  return [...kinds].flatMap(([kind, others]) =>
    kind
      ? comparisonMessages[kind]({ subject: reference.label, labels: others.map(({ label }) => label) })
      : [],
  )
}

function undefinedMetrics(contenders: Contender[]): Text[] {
  return METRICS.flatMap((name) => {
    const reasons = contenders.flatMap(({ runs, target }) =>
      runs.flatMap(({ metrics }) => metrics.test[target].undefined[name] ?? []),
    )
    return Array.from(new Set(reasons), (reason) =>
      resultText.undefinedBecause(metricNames[name], undefinedReasons[reason]),
    )
  })
}

function spreadOf(values: (number | null)[]): Spread {
  const known = values.every((value) => value !== null) ? values : []
  const finite = (value: number): number | null => (Number.isFinite(value) ? value : null)
  return {
    mean: finite(mean(known)),
    sd: finite(standardDeviation(known)),
    median: finite(quantile(known, 0.5)),
  }
}

function summarise(contender: Contender): Omit<Standing, 'rank' | 'test' | 'testAgainstPersistence'> {
  const { experiment, runs, target } = contender
  const tested = runs.map(({ metrics }) => metrics.test[target])
  const median = (figure: 'trainRows' | 'testRows' | 'evaluations' | 'seconds'): number =>
    quantile(
      runs.map((run) => run[figure]),
      0.5,
    )
  const spreads = METRICS.map((name) => [name, spreadOf(tested.map((metrics) => metrics[name]))])
  return {
    ...contender,
    experiment: experiment.id,
    runs: runs.map(({ id }) => id),
    errors: tested.map(({ rmse }) => rmse),
    metrics: Object.fromEntries(spreads) as Standing['metrics'],
    trainRmse: spreadOf(runs.map(({ metrics }) => metrics.train[target].rmse)),
    trainRows: Math.round(median('trainRows')),
    testRows: Math.round(median('testRows')),
    evaluations: Math.round(median('evaluations')),
    seconds: mean(runs.map(({ seconds }) => seconds)),
  }
}
