import type { Cell } from './table.ts'
import { formatNumber } from './text.ts'

/** By file extension. */
export const TABLE_FORMATS = ['csv', 'xlsx', 'md', 'tex'] as const
export type TableFormat = (typeof TABLE_FORMATS)[number]

/** A table of results, row by row. Spreadsheets get its numbers in full, and documents to four digits. */
export interface SmallTable {
  columns: string[]
  /** Null, like a number that is not finite, is an undefined figure. */
  rows: Cell[][]
}

const LARGEST_COUNT = 1e9

/** A column of whole numbers, such as counts or row numbers, keeps all its digits. */
export function formatRows({ columns, rows }: SmallTable): string[][] {
  const isCount = (cell: Cell): boolean =>
    typeof cell !== 'number' || (cell % 1 === 0 && Math.abs(cell) < LARGEST_COUNT)
  const hasCounts = columns.map((_, column) => rows.every((row) => isCount(row[column])))
  return rows.map((row) =>
    row.map((cell, column) =>
      typeof cell === 'string' || (cell !== null && hasCounts[column]) ? String(cell) : formatNumber(cell),
    ),
  )
}

export function numericColumns({ columns, rows }: SmallTable): boolean[] {
  return columns.map((_, column) => rows.every((row) => typeof row[column] !== 'string'))
}
