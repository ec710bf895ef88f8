export const COLUMN_KINDS = ['number', 'category', 'date', 'text'] as const
export type ColumnKind = (typeof COLUMN_KINDS)[number]

/** NaN is a missing cell. A date is its wall-clock time in milliseconds, counted as if it were UTC. */
export interface NumericColumn {
  name: string
  kind: 'number' | 'date'
  values: Float64Array
}

/** Each code is an index into `levels`, or -1 for a missing cell. */
export interface LabelColumn {
  name: string
  kind: 'category' | 'text'
  codes: Int32Array
  levels: string[]
}

export type Column = NumericColumn | LabelColumn

/** Column names are unique. Each column owns its buffer, because posting a view copies all that is behind it. */
export interface Table {
  rows: number
  columns: Column[]
}

/** Why a column is not an input unless the user asks for it. */
export type LeftOutReason = 'rowNumber' | 'identifier' | 'date' | 'text' | 'constant' | 'empty'

/** What pages and default settings need to know of a column, without its cells. */
export interface ColumnSummary {
  name: string
  kind: ColumnKind
  missing: number
  /** Null for labels, and for a column with no values. */
  min: number | null
  max: number | null
  mean: number | null
  /** How many different labels it has; null for numbers and dates. */
  levels: number | null
  /** Set when the values never go down, or never go up, from row to row. */
  order: 'ascending' | 'descending' | null
  leftOut: LeftOutReason | null
}

export function isNumeric(column: Column): column is NumericColumn {
  return column.kind === 'number' || column.kind === 'date'
}

/** A number, a date as in NumericColumn, a label, or null where the cell is missing. */
export type Cell = number | string | null

export function cellAt(column: Column, row: number): Cell {
  if (!isNumeric(column)) return column.levels[column.codes[row]] ?? null
  return Number.isNaN(column.values[row]) ? null : column.values[row]
}
