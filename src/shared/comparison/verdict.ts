import { comparisonMessages, verdictMessages } from '../locales/comparison.ts'
import { isOptimizer } from '../settings.ts'
import type { Message, Text } from '../text.ts'
import { seedsNeeded, SPLITS_NEEDED } from './pairing.ts'
import type { Finding, PairedTest, Standing } from './records.ts'

type TestName = 'test' | 'testAgainstPersistence'

function labelsBy(standings: Standing[], name: TestName): Record<Finding, Text[]> {
  const having = (finding: Finding): Text[] =>
    standings.filter((standing) => standing[name]?.finding === finding).map(({ label }) => label)
  return {
    lower: having('lower'),
    higher: having('higher'),
    unclear: having('unclear'),
    tooFew: having('tooFew'),
  }
}

function isOnFixedRows(tests: PairedTest[]): boolean {
  return tests.some(({ name, finding }) => name !== 'correctedT' && finding !== 'tooFew')
}

function testsOf(standings: Standing[], name: TestName): PairedTest[] {
  return standings.flatMap((standing) => standing[name] ?? [])
}

export function verdictOn(reference: Standing, standings: Standing[]): Message {
  const tests = testsOf(standings, 'test')
  const subject = reference.label
  if (standings.length === 1) return verdictMessages.nothingToCompare({ subject })
  if (tests.length === 0) return verdictMessages.notPaired({ subject })
  const rivals = labelsBy(standings, 'test')
  const onFixedRows = isOnFixedRows(tests)
  if (rivals.tooFew.length === tests.length) {
    const isSingleSplit = tests.every(({ pairs }) => pairs === 1)
    return verdictMessages.tooFewRepeats({ subject, rivals: rivals.tooFew, isSingleSplit })
  }
  const isClear = rivals.lower.length + rivals.higher.length > 0
  return verdictMessages[isClear ? 'clearDifference' : 'noClearDifference']({ subject, rivals, onFixedRows })
}

/** `ahead` are the models whose mean error is below that of persistence, clearly or not. */
export function verdictOnPersistence(standings: Standing[], ahead: Standing[]): Message | null {
  const tests = testsOf(standings, 'testAgainstPersistence')
  if (tests.length === 0) return null
  const { lower, higher, unclear } = labelsBy(standings, 'testAgainstPersistence')
  const onFixedRows = isOnFixedRows(tests)
  const untested = ahead.filter((each) => each.testAgainstPersistence?.finding === 'tooFew')
  const perhaps = untested.map(({ label }) => label)
  if (lower.length > 0)
    return verdictMessages.beatsPersistence({
      winners: lower,
      perhaps,
      others: [...higher, ...unclear],
      onFixedRows,
    })
  if (perhaps.length > 0) return verdictMessages.mayBeatPersistence({ perhaps })
  return verdictMessages.noneBeatsPersistence({
    onFixedRows: tests.some(({ name }) => name !== 'correctedT'),
  })
}

export function budgetCaution(standings: Standing[]): Message[] {
  const searches = standings.filter(({ method }) => isOptimizer(method))
  const refined = standings.find(({ method }) => method === 'gwo-plus')
  const refinement =
    refined && searches.length > 0
      ? [comparisonMessages.refinedBudget({ evaluations: refined.evaluations })]
      : []
  const budgets = Array.from(
    Map.groupBy(searches, ({ evaluations }) => evaluations),
    ([evaluations, spenders]) => ({ evaluations, labels: spenders.map(({ label }) => label) }),
  ).sort((a, b) => a.evaluations - b.evaluations)
  if (budgets.length < 2) return refinement
  return [
    comparisonMessages.unequalBudgets({ least: budgets[0], most: budgets[budgets.length - 1] }),
    ...refinement,
  ]
}

export function notesOnTests(reference: Standing, standings: Standing[]): Message[] {
  const tests = testsOf(standings, 'test')
  const made = tests.filter(({ p }) => p !== null)
  const lacks = (name: PairedTest['name']): boolean =>
    tests.some((test) => test.name === name && test.finding === 'tooFew')
  const uses = (name: PairedTest['name']): boolean => made.some((test) => test.name === name)
  const logged = standings.filter(({ test }) => test?.scale === 'log' && test.p !== null)
  const subject = reference.label
  return [
    uses('correctedT') && comparisonMessages.byCorrectedT({ subject }),
    uses('wilcoxon') && comparisonMessages.byWilcoxon({ subject }),
    made.length > 0 && comparisonMessages.byHolm({ tests: made.length }),
    logged.length > 0 && comparisonMessages.byLogarithm({ labels: logged.map(({ label }) => label) }),
    tests.some(({ name }) => name === 'exact') && comparisonMessages.withoutChance(),
    lacks('wilcoxon') && comparisonMessages.moreRepeats({ repeats: seedsNeeded(tests.length) }),
    lacks('correctedT') && comparisonMessages.moreSplits({ splits: SPLITS_NEEDED.toTrust }),
  ].filter((note) => note !== false)
}
