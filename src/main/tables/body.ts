import { AppError } from '#shared/errors.ts'
import { readingMessages } from '#shared/locales/reading.ts'
import { LIMITS } from '#shared/reading.ts'
import { Cells } from './cells.ts'
import { extentOf, isFilled, sortOf, textOf } from './grid.ts'
import type { Cell, Grid, Row } from './grid.ts'
import { quote } from './header.ts'
import type { Layout } from './header.ts'
import { Form, numberIn } from './numbers.ts'
import { checkSize } from './report.ts'
import type { Report } from './report.ts'

/** The data rows of a grid. */
export interface Body {
  /** By position in the grid; a hole where no row has a cell. */
  columns: (Cells | undefined)[]
  /** Each row's line in the file. */
  lines: number[]
}

type Aside = 'repeatedHeader' | 'totalsRows' | 'noteRows'

const TOTAL =
  /^((grand |sub-?)?totals?|sum|mean|average|avg|median|std\.?( ?dev)?|stdev|min(imum)?|max(imum)?|count|summe|gesamt|[合总小共累] *计|总和|求和|汇总|平均[值数]?|均值|标准差|最[大小]值)[:：]?$/i
const NOTE = /^(#|\/\/|```|(notes?|source|注|备注|说明|(数据|资料)?来源) ?[:：])/i
const STARTS_AS_NUMBER = /^-?\d[\d.,]*$/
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
    checkSize(row + 1, Math.max(body.columns.length, named))
  }

  let last: Row | undefined
  for (const row of dataRows(grid, layout, report)) add((last = row))
  if (!last) throw new AppError(readingMessages.noRows())
  if (isSumOfRowsAbove(last, body)) {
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
    if (line !== lines[row]) continue
    yield positions.map((position) =>
      typeof cells[position] === 'string' ? cells[position].trim() : (cells[position] ?? ''),
    )
    row++
  }
}

/** Gives the rows that hold data, and notices all others. */
function* dataRows(grid: Grid, layout: Layout, report: Report): Generator<Row> {
  const asides = new Map<Aside, { lines: number[]; text: string }>()
  const setAside = (row: Row, why: Aside): void => {
    if (asides.has(why)) asides.get(why)?.lines.push(row.line)
    else asides.set(why, quote([row]))
  }
  const blankLines: number[] = []
  const shortLines: number[] = []
  const checked = (row: Row): Row => {
    if (grid.delimiter !== null && row.cells.length !== layout.width)
      checkWidth(row, layout, grid, shortLines)
    return row
  }
  // "Average" among labels is a summary only at the foot of the table, and only if no data row had that label.
  let perhapsFoot: { row: Row; why: Aside; label: string }[] = []
  const labels = new Set<string>()
  const forcedLabels = (report.options.kinds ?? [])
    .filter(([, kind]) => kind === 'category')
    .map(([name]) => name)
  let previousLine = layout.firstLine - 1
  let [count, filledBlanks] = [0, 0]

  for (const row of grid.rows()) {
    const position = row.line < layout.firstLine ? -1 : row.cells.findIndex(isFilled)
    if (position < 0) continue
    const followsBlank = row.line > previousLine + 1
    for (let line = previousLine + 1; line < row.line; line++) blankLines.push(line)
    previousLine = row.lastLine ?? row.line

    const why =
      count === 0 ? null : whyAside(row, position, followsBlank || perhapsFoot.length > 0, layout, grid)
    if (why) {
      const label = textOf(row.cells[position])
      const isSure =
        why === 'repeatedHeader' || layout.holdsValues[position] || (why === 'noteRows' && NOTE.test(label))
      if (isSure) setAside(row, why)
      else if (!labels.has(label) && !forcedLabels.includes(layout.names?.[position] ?? ''))
        perhapsFoot.push({ row, why, label })
      if (isSure || perhapsFoot.at(-1)?.row === row) continue
    }
    if (perhapsFoot.length > 0) {
      for (const held of perhapsFoot) {
        labels.add(held.label)
        yield checked(held.row)
      }
      perhapsFoot = []
    }
    yield checked(row)
    count++
    filledBlanks = blankLines.length
  }

  for (const { row, why } of perhapsFoot) setAside(row, why)
  for (const [why, rows] of asides) report.notices.push(readingMessages[why](rows))
  if (filledBlanks > 0)
    report.notices.push(readingMessages.blankRows({ lines: blankLines.slice(0, filledBlanks) }))
  if (shortLines.length > 0)
    report.notices.push(readingMessages.shortRows({ lines: shortLines, width: layout.width }))
}

function whyAside(
  { cells }: Row,
  position: number,
  isApart: boolean,
  layout: Layout,
  grid: Grid,
): Aside | null {
  const first = cells[position]
  if (typeof first !== 'string' || STARTS_AS_NUMBER.test(first)) return null
  // Files that were joined end to end keep their byte-order marks, which trim() takes off.
  const label = first.trim()
  const repeats = (heading: Row): boolean =>
    cells.every((cell, column) => textOf(cell) === textOf(heading.cells[column] ?? ''))
  if (layout.headings.some(repeats)) return 'repeatedHeader'
  if (TOTAL.test(label)) return 'totalsRows'

  const isShort = grid.delimiter !== null && cells.length < layout.width
  const isAlone = extentOf(cells) === position + 1 && layout.width > 1
  const isMarked = NOTE.test(label)
  if (!(isShort || isAlone || isMarked || isApart) || sortOf(label) !== 'word') return null
  if (cells.some((cell) => sortOf(cell) === 'value'))
    return isMarked && cells.length !== layout.width ? 'noteRows' : null
  if (!layout.holdsValues.includes(true)) return null
  return isShort || isMarked || (layout.width > 1 && (isApart || layout.holdsValues[position]))
    ? 'noteRows'
    : null
}

/** A line of the wrong width is read only where there is no doubt which cells it lacks. */
function checkWidth(row: Row, layout: Layout, { delimiter }: Grid, shortLines: number[]): void {
  const { line, cells } = row
  const found = { line, cells: cells.length, width: layout.width }
  if (extentOf(cells) > layout.width) throw new AppError(readingMessages.longRow(found))
  if (cells.length >= (layout.names ? extentOf(layout.names) : layout.width)) return
  if (row.unfinished && shortLines.length === 0 && line > layout.firstLine)
    throw new AppError(readingMessages.truncatedText(found))
  if (delimiter === ' ') throw new AppError(readingMessages.shortSpacedRow(found))
  shortLines.push(line)
}

/** A row of =SUM() formulas often has no label. */
function isSumOfRowsAbove({ cells }: Row, { columns, lines }: Body): boolean {
  const last = lines.length - 1
  const isSum = (position: number): boolean => {
    const { values, forms } = columns[position] as Cells
    let [sum, terms] = [0, 0]
    for (let row = 0; row < last; row++) {
      if (forms[row] === Form.empty || forms[row] === Form.text || values[row] === 0) continue
      sum += values[row]
      terms++
    }
    const total = numberIn(textOf(cells[position]))
    // Signed values can cancel down to any small number by chance.
    const isLargest = values.every((value, row) => row >= last || Math.abs(value) < Math.abs(total))
    return terms >= FEWEST_SUMMED_ROWS && isLargest && Math.abs(sum - total) <= 1e-9 * Math.abs(total)
  }
  return cells.every((cell, position) => !isFilled(cell) || isSum(position))
}
