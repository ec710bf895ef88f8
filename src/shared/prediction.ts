import type { Metrics } from './metrics.ts'
import type { Cell } from './table.ts'
import type { Message } from './text.ts'

/** The share of new rows that an interval is meant to hold. */
export const LEVEL = { min: 0.5, max: 0.999, default: 0.9 } as const

/** Why a row's prediction deserves less trust. */
export const FLAGS = ['outside', 'missing', 'unseen'] as const
export type Flag = (typeof FLAGS)[number]

/** A row's flags name this many inputs each. One more in a list stands for all the others. */
export const NAMED_INPUTS = 5

/** The inputs that raised each flag in one row. */
export type RowFlags = Record<Flag, string[]>

export interface TableFlags {
  /** For each row, an index into `distinct`, or -1 when it has no flag. */
  codes: Int32Array
  distinct: RowFlags[]
  /** How many rows have each flag, and how many have any. */
  counts: Record<Flag | 'any', number>
}

/** How the predictions compare with a target that the table holds too. */
export interface Score {
  target: string
  /** Those with a value for the target. */
  rows: number
  metrics: Metrics
  /** The share of them inside their interval. */
  coverage: number | null
}

/** The lists of arrays have one a target, and one value a row. */
export interface Prediction {
  targets: string[]
  predicted: Float64Array[]
  /** Null, with a notice, when too few rows were held out for the level. */
  interval: { level: number; halfWidths: number[]; lower: Float64Array[]; upper: Float64Array[] } | null
  flags: TableFlags
  scores: Score[]
  notices: Message[]
}

/** By file extension. */
export const OUTPUT_FORMATS = ['csv', 'xlsx'] as const
export type OutputFormat = (typeof OUTPUT_FORMATS)[number]

export interface PredictionReport extends Pick<Prediction, 'scores' | 'notices'> {
  rows: number
  flagCounts: TableFlags['counts']
  /** These two are as large as the table, so each comes only when it is asked for. */
  values: Prediction | null
  bytes: Uint8Array | null
}

export interface PredictedRow {
  /** From 1. */
  number: number
  /** Those of `PredictionPreview.inputs`. */
  cells: Cell[]
  /** One for each of `PredictionPreview.scores`. */
  actual: Cell[]
  /** One a target. */
  predicted: number[]
  flags: RowFlags | null
}

/** As much of a prediction as a page can show, however large the table is. */
export interface PredictionPreview {
  rows: number
  /** The first of the model's inputs. */
  inputs: string[]
  targets: string[]
  interval: { level: number; halfWidths: number[] } | null
  flagCounts: TableFlags['counts']
  firstRows: PredictedRow[]
  firstFlaggedRows: PredictedRow[]
  /** With an even sample of the scored rows, to draw. */
  scores: (Score & { rowNumbers: Int32Array; actual: Float64Array; predicted: Float64Array })[]
  notices: Message[]
}

/** How much worse the test RMSE gets when an input is shuffled. The arrays have one value an input. */
export interface Importance {
  inputs: string[]
  /** How many runs it is the mean of: more than one for a final model. */
  runs: number
  targets: { name: string; increase: Float64Array }[]
}

/** The mean prediction as one input takes each of `values`. */
export interface Dependence {
  input: string
  values: Cell[]
  /** One array a target. */
  predicted: Float64Array[]
}
