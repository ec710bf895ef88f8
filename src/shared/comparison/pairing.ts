// Lines entries up by their test rows, which alone makes their errors comparable.
import { mean, ranks } from '../descriptive.ts'
import type { FinishedRun } from '../records.ts'
import type { Method } from '../settings.ts'
import type { Entry, Finding, PairedTest } from './records.ts'
import { correctedT, holm, wilcoxon } from './significance.ts'

export const SIGNIFICANCE = 0.05

/** Two splits give a variance too rough to test with. Under five, finding nothing says little. */
export const SPLITS_NEEDED = { toTest: 3, toTrust: 5 }

const DETERMINISTIC: Method[] = ['linear', 'persistence']

export interface Contender extends Entry {
  target: string
}

/** Equal for two entries that predict the same values of the same data. */
export function taskOf({ experiment, target }: Contender): string {
  return JSON.stringify([experiment.datasetHash, experiment.testHash, target, experiment.settings.horizon])
}

/** An error that overflowed is worse than any other. */
function errorOf(run: FinishedRun, { target }: Contender): number {
  return run.metrics.test[target].rmse ?? Number.MAX_VALUE
}

/** For each set of test rows that all contenders have, one run of each at a time, on one seed if possible. */
export function sharedSplits(contenders: Contender[]): FinishedRun[][][] {
  if (new Set(contenders.map(taskOf)).size > 1) return []
  const bySplit = contenders.map(({ runs }) => Map.groupBy(runs, ({ splitHash }) => splitHash))
  return [...bySplit[0].keys()]
    .filter((split) => bySplit.every((splits) => splits.has(split)))
    .map((split) => {
      const lists = bySplit.map((splits) => splits.get(split) ?? [])
      const seeds = lists
        .map((runs) => new Set(runs.map(({ seed }) => seed)))
        .reduce((a, b) => a.intersection(b))
      const sorted = lists.map((runs) => runs.toSorted((a, b) => +seeds.has(b.seed) - +seeds.has(a.seed)))
      const length = lists.reduce((fewest, runs) => Math.min(fewest, runs.length), Infinity)
      return Array.from({ length }, (_, i) => sorted.map((runs) => runs[i]))
    })
}

export function meanRanks(contenders: Contender[]): (number | null)[] {
  const places = sharedSplits(contenders)
    .flat()
    .map((runs) => ranks(runs.map((run, i) => errorOf(run, contenders[i]))))
  return contenders.map((_, i) => (places.length > 0 ? mean(places.map((each) => each[i])) : null))
}

/** The fewest seeds at which the signed-rank test can pass Holm's first step. */
export function seedsNeeded(tests: number): number {
  return Math.floor(Math.log2(Math.max(1, tests) / SIGNIFICANCE)) + 2
}

type RawTest = Omit<PairedTest, 'holmP' | 'finding'> & { sign: number }

function testPair(contender: Contender, reference: Contender): RawTest | null {
  const splits = sharedSplits([contender, reference])
  if (splits.length === 0) return null
  const errors = splits.map((pairs) => pairs.map(([a, b]) => [errorOf(a, contender), errorOf(b, reference)]))
  const sorted = Float64Array.from(errors.flat(2)).sort()
  // Across decades, plain differences would be all about the one worst run.
  const scale = sorted[0] > 0 && sorted[sorted.length - 1] >= 10 * sorted[0] ? 'log' : 'linear'
  const differences = errors.map((pairs) =>
    pairs.map(([a, b]) => (scale === 'log' ? Math.log(a) - Math.log(b) : a - b)),
  )

  if (splits.length > 1) {
    // More seeds on the same rows are not more splits, so each split counts once.
    const rows = (side: 'testRows' | 'trainRows'): number => mean(splits.map(([[run]]) => run[side]))
    const { p, sign } = correctedT(differences.map(mean), rows('testRows') / rows('trainRows'))
    const pairs = splits.length
    return { name: 'correctedT', scale, pairs, p: pairs < SPLITS_NEEDED.toTest ? null : p, sign }
  }
  const [seeds] = differences
  if ([contender, reference].every(({ method }) => DETERMINISTIC.includes(method))) {
    return { name: 'exact', scale: 'linear', pairs: 1, p: null, sign: Math.sign(seeds[0]) }
  }
  const { p, sign } = wilcoxon(seeds)
  return { name: 'wilcoxon', scale, pairs: seeds.length, p: seeds.length < 2 ? null : p, sign }
}

/** Tests each contender against the reference, as one family for Holm's correction. */
export function testAgainst(reference: Contender, contenders: Contender[]): (PairedTest | null)[] {
  const tests = contenders.map((each) => (each === reference ? null : testPair(each, reference)))
  const adjusted = holm(tests.flatMap((test) => test?.p ?? []))
  let next = 0
  return tests.map((raw) => {
    if (!raw) return null
    const { sign, ...test } = raw
    const holmP = test.p === null ? null : adjusted[next++]
    const isClear = test.name === 'exact' ? sign !== 0 : holmP !== null && holmP < SIGNIFICANCE
    const needed = { exact: 1, correctedT: SPLITS_NEEDED.toTrust, wilcoxon: seedsNeeded(adjusted.length) }
    const doubt: Finding = test.pairs < needed[test.name] ? 'tooFew' : 'unclear'
    return { ...test, holmP, finding: isClear ? (sign < 0 ? 'lower' : 'higher') : doubt }
  })
}
