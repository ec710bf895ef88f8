import { AppError } from '#shared/errors.ts'
import { readingMessages } from '#shared/locales/reading.ts'
import { LIMITS } from '#shared/reading.ts'
import { Cells } from './cells.ts'
import { dataRows } from './data-rows.ts'
import { extentOf, isFilled, textOf } from './grid.ts'
import type { Cell, Grid, Row } from './grid.ts'
import { quote } from './header.ts'
import type { Layout } from './header.ts'
import { isNumberForm, numberIn } from './numbers.ts'
import { checkSize } from './report.ts'
import type { Report } from './report.ts'

/** The data rows of a grid. */
export interface Body {
  /** By position in the grid; a hole where no row has a cell. */
  columns: (Cells | undefined)[]
  /** Each row's line in the file. */
  lines: number[]
}

const FEWEST_SUMMED_ROWS = 5

export function readBody(grid: Grid, layout: Layout, report: Report): Body {
  const body: Body = { columns: [], lines: [] }
  const named = extentOf(layout.names ?? [])
  let capacity = 64
  const add = ({ cells, line }: Row): void => {
    const row = body.lines.push(line) - 1
    if (row === capacity) {
      capacity = Math.min(capacity * 2, LIMITS.rows + 1)
      for (const column of body.columns) column?.resize(capacity)
    }
    for (let position = 0; position < cells.length; position++) {
      if (cells[position] === '') continue
      if (position >= body.columns.length) checkSize(row, position + 1)
      ;(body.columns[position] ??= new Cells(capacity, report.options.decimal)).set(row, cells[position])
    }
    if (row % 1000 === 0) checkTexts(body)
    checkSize(row + 1, Math.max(body.columns.length, named))
  }

  let last: Row | undefined
  for (const row of dataRows(grid, layout, report)) add((last = row))
  if (!last) throw new AppError(readingMessages.noRows())
  if (summarisesRowsAbove(last, body)) {
    body.lines.pop()
    report.notices.push(readingMessages.totalsRows(quote([last])))
  }
  for (const column of body.columns) column?.resize(body.lines.length)
  return body
}

/** Walks the grid again, for the cells of the data rows at some positions, as they were written. */
export function* writtenCells(grid: Grid, lines: number[], positions: number[]): Generator<Cell[]> {
  let row = 0
  for (const { line, cells } of grid.rows()) {
    // A sheet passes over its blank rows.
    for (; lines[row] < line; row++) yield positions.map(() => '')
    if (line !== lines[row]) continue
    yield positions.map((position) =>
      typeof cells[position] === 'string' ? cells[position].trim() : (cells[position] ?? ''),
    )
    row++
  }
}

/** A row of =SUM() or =AVERAGE() formulas often has no label. */
function summarisesRowsAbove({ cells }: Row, { columns, lines }: Body): boolean {
  const positions = cells.flatMap((cell, position) => (isFilled(cell) ? [position] : []))
  const isEach = (test: (summary: number, above: Float64Array) => boolean): boolean =>
    positions.every((position) => {
      const { values, forms } = columns[position] as Cells
      const above = values.subarray(0, lines.length - 1).filter((_, row) => isNumberForm(forms[row]))
      return test(numberIn(textOf(cells[position])), above)
    })
  // The centre point of a designed experiment is a mean too, but a round one.
  const isUnrounded = cells.some((cell) => /\.\d{8}/.test(textOf(cell)))
  return isEach(isSum) || (isUnrounded && isEach(isMean))
}

function isSum(total: number, values: Float64Array): boolean {
  // Signed values can cancel down to any small number by chance.
  const isLargest = values.every((value) => Math.abs(value) < Math.abs(total))
  return isLargest && addsUpTo(total, values.filter(Boolean))
}

function isMean(mean: number, values: Float64Array): boolean {
  return values.some((value) => value !== mean) && addsUpTo(mean * values.length, values)
}

function addsUpTo(total: number, terms: Float64Array): boolean {
  const sum = terms.reduce((sum, term) => sum + term, 0)
  return terms.length >= FEWEST_SUMMED_ROWS && Math.abs(sum - total) <= 1e-9 * Math.abs(total)
}

/** A text takes ten times the memory of a number. */
function checkTexts({ columns }: Body): void {
  const texts = columns.reduce((sum, column) => sum + (column?.texts.length ?? 0), 0)
  if (texts > LIMITS.texts) throw new AppError(readingMessages.tooManyTexts())
}
