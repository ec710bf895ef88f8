// What the pages of a dataset show of its columns.

/** Bars of equal width from a column's least value to its greatest, or its most frequent labels. */
export interface Distribution {
  name: string
  counts: number[]
  /** One a count, where each bar stands for a single value. */
  labels: string[] | null
  /** Otherwise these bound the bars, and are one more than the counts. */
  edges: number[] | null
}

export interface Correlations {
  names: string[]
  /** Pearson's r over the rows that have both values; null where it is undefined. */
  matrix: (number | null)[][]
  /** How many columns could have been shown. Above `names.length`, those closest to the target were. */
  candidates: number
}

/** An input against a target, thinned to what a chart can show. */
export interface Relation {
  name: string
  /** For a category, an index into `labels`. */
  x: number[]
  y: number[]
  /** The most frequent labels; null for numbers and dates. */
  labels: string[] | null
  /** Over all rows, not only those shown; null for labels. */
  correlation: number | null
  /** How many rows there were to thin. */
  rows: number
}
