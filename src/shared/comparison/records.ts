import type { MetricName } from '../metrics.ts'
import type { Curve, Experiment, FinishedRun } from '../records.ts'
import type { Clock } from '../series.ts'
import type { Method } from '../settings.ts'
import type { Message, Text } from '../text.ts'

/** One line of a comparison: a method's runs in one experiment, or a single run. */
export interface Entry {
  /** "3:gwo" or "run:17". */
  key: string
  label: Text
  method: Method
  /** Counts the entries of one method from 0, so that charts can tell them apart. */
  variant: number
  experiment: Experiment
  runs: FinishedRun[]
}

/** Null where a run lacks the figure, and for the SD of a single run. */
export type Spread = Record<'mean' | 'sd' | 'median', number | null>

/** `lower` and `higher` say where the tested entry's error lies. */
export type Finding = 'lower' | 'higher' | 'unclear' | 'tooFew'

export interface PairedTest {
  /** `exact` is for two methods with no chance in them on one split, which need no test. */
  name: 'correctedT' | 'wilcoxon' | 'exact'
  /** Test RMSEs are compared by their logarithms where they span a decade. */
  scale: 'linear' | 'log'
  /** Splits for the t-test, and seeds otherwise. */
  pairs: number
  /** Two-sided. Null where no test could be made. */
  p: number | null
  holmP: number | null
  finding: Finding
}

export interface Standing extends Omit<Entry, 'experiment' | 'runs'> {
  experiment: number
  target: string
  runs: number[]
  /** The test RMSE of each run. */
  errors: (number | null)[]
  /** On the test rows. */
  metrics: Record<MetricName, Spread>
  trainRmse: Spread
  /** The mean place by test RMSE over the splits that all entries share. Null when there are none. */
  rank: number | null
  /** Medians, a run. */
  trainRows: number
  testRows: number
  evaluations: number
  seconds: number
  /** Null for the entry that is tested against, and where no test rows are shared with it. */
  test: PairedTest | null
  testAgainstPersistence: PairedTest | null
}

export interface TargetComparison {
  target: string
  standings: Standing[]
  /** The key of the entry that the others are tested against. */
  reference: string
  verdict: Message
  /** For a time series: whether any model beats repeating the last value. */
  persistenceVerdict: Message | null
  /** What limits the verdict. */
  cautions: Message[]
  /** How it was reached. */
  notes: Message[]
  /** Why some metrics have no value. */
  undefinedMetrics: Text[]
}

export interface Comparison {
  experiments: Experiment[]
  /** Empty when no chosen run has been tested. */
  targets: TargetComparison[]
  cautions: Message[]
}

/** The test rows of one split, and what each entry that shares them predicted. */
export interface Overlay {
  seed: number
  fold: number | null
  /** The target, or its first step ahead. */
  target: string
  /** Null where the positions are row numbers. */
  time: Clock | null
  positions: Float64Array
  actual: Float64Array
  predicted: { key: string; values: Float64Array }[]
}

/** An entry's place in a Taylor diagram: medians over its runs, or over the first few if they are large. */
export interface TaylorPoint {
  key: string
  runs: number
  correlation: number
  /** The SD of the predictions over that of the actual values. */
  spreadRatio: number
}

/** What the charts of one target need besides its standings. */
export interface ComparisonCharts {
  curves: { key: string; curves: Curve[] }[]
  overlay: Overlay
  taylor: TaylorPoint[]
}

export interface ChartedComparison {
  comparison: Comparison
  /** The one of its targets that the charts are of. */
  shown: TargetComparison
  charts: ComparisonCharts
}
