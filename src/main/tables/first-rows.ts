import { AppError } from '#shared/errors.ts'
import { readingMessages } from '#shared/locales/reading.ts'
import { countOf, extentOf, isFilled, lineAfter, sortOf, textOf } from './grid.ts'
import type { Cell, CellSort, Grid, Row } from './grid.ts'
import { isUnit, numberIn, readNumber } from './numbers.ts'
import { checkSize, type Report } from './report.ts'

export interface SortedRow extends Row {
  sorts: CellSort[]
  filled: number
}

/** The first rows of a grid, and what its data looks like there. */
export interface Head {
  rows: SortedRow[]
  holdsValues: boolean[]
  /** The columns that data fills. */
  used: number[]
  width: number
  delimiter: string | null
}

const HEAD = { rows: 1000, fewestRows: 30, cells: 6000, judged: 100 }
const RULE_OR_NO_UNIT = /^(:?[-=–—/]+:?)?$/

export function readHead(grid: Grid, { options }: Report): Head {
  const rows: SortedRow[] = []
  const namedLine = options.headerRow ?? 0
  let [cellCount, rowCount] = [0, 0]
  for (const row of grid.rows()) {
    const extent = extentOf(row.cells)
    if (extent === 0) continue
    checkSize(rows.length, extent)
    const sorts = row.cells.slice(0, extent).map((cell) => sortOf(cell, options.missing))
    rows.push({ ...row, sorts, filled: countOf(sorts, (sort) => sort !== 'empty') })
    if (row.line <= namedLine) continue
    cellCount += extent
    if (++rowCount >= HEAD.rows || (rowCount >= HEAD.fewestRows && cellCount > HEAD.cells)) break
  }
  if (rows.length === 0) throw new AppError(readingMessages.emptyFile())

  // Whatever stands above the table is at the start, so the later rows tell what data looks like.
  const candidates = rows.filter(({ line }) => line > namedLine)
  const withValues = candidates.filter(({ sorts }) => sorts.includes('value'))
  const pool = withValues.length > 0 ? withValues : candidates
  const body = pool.slice(Math.floor(pool.length / 2)).slice(-HEAD.judged)
  const extent = body.reduce((most, { sorts }) => Math.max(most, sorts.length), 0)
  const positions = Array.from({ length: extent }, (_, column) => column)
  const count = (column: number, sort: CellSort): number =>
    countOf(body, ({ sorts }) => sorts[column] === sort)
  const holdsValues = positions.map((column) => count(column, 'value') > count(column, 'word'))
  for (const row of rows.filter(({ line }) => line < body[0]?.line)) markUnlikeValues(row, body)
  const used = positions.filter((column) => count(column, 'value') + count(column, 'word') > body.length / 4)
  const widths = body.map(({ cells }) => cells.length).sort((a, b) => a - b)
  return { rows, holdsValues, used, width: widths[widths.length >> 1] ?? 0, delimiter: grid.delimiter }
}

/** Over bare numbers, 28d and 2024-01 are names. */
function markUnlikeValues({ cells, sorts }: SortedRow, body: SortedRow[]): void {
  const isBare = (cell: Cell = ''): boolean =>
    typeof cell === 'number' || (typeof cell === 'string' && readNumber(cell.trim())?.unit === '')
  sorts.forEach((sort, column) => {
    const isUnlike = sort === 'value' && isBare(body[0].cells[column]) && !isBare(cells[column])
    if (isUnlike) sorts[column] = 'word'
  })
}

export function adjoins(upper: Row, lower: Row): boolean {
  return lineAfter(upper) === lower.line
}

export function countInValueColumns({ sorts }: SortedRow, { holdsValues }: Head, wanted: CellSort): number {
  return countOf(sorts, (sort, column) => sort === wanted && holdsValues[column] === true)
}

/** Words stand where the data has values. */
export function isHeading(row: SortedRow, head: Head): boolean {
  const isRule = row.filled > 1 && row.cells.every((cell) => RULE_OR_NO_UNIT.test(textOf(cell)))
  return isRule || countInValueColumns(row, head, 'word') > countInValueColumns(row, head, 'value')
}

/** A stray word does not make a row of units out of one whose label comes again below. */
export function hasLabelOfData(row: SortedRow, { rows, holdsValues }: Head): boolean {
  const recurs = (column: number): boolean =>
    rows.some(({ cells, sorts }) => cells[column] === row.cells[column] && sorts.includes('value'))
  return (
    row.sorts.some((sort, column) => sort === 'word' && !holdsValues[column] && recurs(column)) &&
    !isUnits(row)
  )
}

export function isData(row: SortedRow, head: Head): boolean {
  const values = countInValueColumns(row, head, 'value')
  const isWideEnough =
    row.filled * 2 > head.used.length || (head.delimiter !== null && row.cells.length === head.width)
  return values > countInValueColumns(row, head, 'word') && isWideEnough
}

/** Wide enough to be the table's header, which a title is not. */
export function isFull(row: SortedRow, head: Head): boolean {
  const { used, width, delimiter } = head
  if (delimiter === ' ') return row.cells.length === width || lacksRowName(row, head)
  if (row.filled === 1 && used.length > 1) return used.length === 2 && row.sorts[used[1]] === 'word'
  return row.filled * 2 >= used.length || (delimiter !== null && row.cells.length === width)
}

export function isUnits({ cells }: SortedRow): boolean {
  const texts = cells.filter(isFilled).map(textOf)
  return (
    countOf(texts, (text) => isUnit(text) || /^[([（].*[)\]）]$|^[-:=/]+$|^(units?|单位)$/i.test(text)) * 2 >=
    texts.length
  )
}

/** R writes no name over its row names, which are 1, 2, 3… unless the rows were named or filtered. */
export function lacksRowName(header: SortedRow, { rows, width, delimiter }: Head): boolean {
  if (header.cells.length !== width - 1) return false
  const below = rows.filter(({ line }) => line > header.line)
  if (!below.some(({ sorts }) => sorts.length === width)) return false
  const names = below.map(({ cells }) => textOf(cells[0]))
  if (below.every(({ sorts }, index) => sorts.length > 1 && names[index] === String(index + 1))) return true
  // Between commas, a cell too many is more likely a decimal comma.
  return (
    (delimiter === ' ' || delimiter === '\t') &&
    width > 2 &&
    new Set(names).size === names.length &&
    below.every(({ sorts }) => sorts.length === width && sorts.includes('value', 1)) &&
    names.every((name) => /^\d+$/.test(name) || Number.isNaN(numberIn(name)))
  )
}
