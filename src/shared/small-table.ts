import { formatNumber } from './text.ts'

/** By file extension. */
export const TABLE_FORMATS = ['csv', 'xlsx', 'md', 'tex'] as const
export type TableFormat = (typeof TABLE_FORMATS)[number]

/** Null, like a number that is not finite, is an undefined figure. */
export type Cell = string | number | null

/** A table of results, row by row. Spreadsheets get its numbers in full, and documents to four digits. */
export interface SmallTable {
  columns: string[]
  rows: Cell[][]
}

/** Whole numbers, such as counts and row numbers, keep all their digits. */
export function formatCell(cell: Cell): string {
  return typeof cell === 'string' || Number.isSafeInteger(cell) ? String(cell) : formatNumber(cell)
}

export function numericColumns({ columns, rows }: SmallTable): boolean[] {
  return columns.map((_, column) => rows.every((row) => typeof row[column] !== 'string'))
}
