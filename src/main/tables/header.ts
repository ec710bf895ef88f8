import { AppError } from '#shared/errors.ts'
import { readingLabels, readingMessages } from '#shared/locales/reading.ts'
import { countOf, extentOf, isFilled, sortOf, textOf } from './grid.ts'
import type { CellSort, Grid, Row } from './grid.ts'
import { isUnit, numberIn } from './numbers.ts'
import { Ambiguity, checkSize } from './report.ts'
import type { Report } from './report.ts'

/** Where the table starts in a grid. */
export interface Layout {
  /** By position; '' where the header has none. Null when there is no header. */
  names: string[] | null
  /** The header's rows as written, to know them when they come again. */
  headings: Row[]
  firstLine: number
  /** How many cells a line of data has. */
  width: number
  /** Which columns hold numbers or dates, judging by the first rows. */
  holdsValues: boolean[]
}

interface SortedRow extends Row {
  sorts: CellSort[]
  filled: number
}

/** The first rows of a grid, and what its data looks like there. */
interface Head {
  rows: SortedRow[]
  holdsValues: boolean[]
  /** The columns that data fills. */
  used: number[]
  width: number
  delimiter: string | null
}

const HEAD = { rows: 1000, fewestRows: 30, cells: 6000, judged: 100 }
const MOST_HEADER_ROWS = 3
const RULE_OR_NO_UNIT = /^(:?[-=–—/]+:?)?$/

export function findLayout(grid: Grid, report: Report): Layout {
  const { headerRow } = report.options
  const head = readHead(grid, report)
  const { rows, holdsValues } = head
  const header =
    headerRow === undefined ? findHeader(head, report) : rows.find(({ line }) => line === headerRow)
  if (headerRow && !header) throw new AppError(readingMessages.noSuchHeader({ line: headerRow }))
  report.decisions.headerRow = header?.line ?? 0

  const below = rows.filter(({ line }) => line > (header?.line ?? 0))
  const first = header
    ? (below
        .slice(0, MOST_HEADER_ROWS + 1)
        .find((row) => !isHeading(row, head) || hasLabelOfData(row, head)) ?? below[0])
    : (below.find((row) => isData(row, head) || (headerRow === 0 && isFull(row, head))) ?? below[0])
  if (!first) throw new AppError(readingMessages.noRows())

  const above = rows.filter(({ line }) => line < (header ?? first).line)
  const subheadings = header ? below.filter(({ line }) => line < first.line) : []
  if (above.length > 0) report.notices.push(readingMessages.linesAbove(quote(above)))
  if (subheadings.length > 0) report.notices.push(readingMessages.subheadings(quote(subheadings)))
  if (!header) return { names: null, headings: [], firstLine: first.line, width: head.width, holdsValues }

  const groups = above.filter((row) => adjoins(row, header) && row.filled > 1)
  const names = namesOf(header, [...subheadings.filter((row) => !isUnits(row)), ...groups])
  if (grid.delimiter !== null && lacksRowName(header, head)) names.unshift('')
  const width = grid.delimiter === null ? head.width : names.length
  return { names, headings: [header, ...subheadings], firstLine: first.line, width, holdsValues }
}

/** The lines of some rows and the words of the first, for a notice. */
export function quote(rows: Row[]): { lines: number[]; text: string } {
  return { lines: rows.map(({ line }) => line), text: rows[0].cells.filter(isFilled).map(textOf).join(' ') }
}

function readHead(grid: Grid, { options }: Report): Head {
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
  const used = positions.filter((column) => count(column, 'value') + count(column, 'word') > body.length / 4)
  const widths = body.map(({ cells }) => cells.length).sort((a, b) => a - b)
  return { rows, holdsValues, used, width: widths[widths.length >> 1] ?? 0, delimiter: grid.delimiter }
}

function adjoins(upper: Row, lower: Row): boolean {
  return (upper.lastLine ?? upper.line) + 1 === lower.line
}

function countInValueColumns({ sorts }: SortedRow, { holdsValues }: Head, wanted: CellSort): number {
  return countOf(sorts, (sort, column) => sort === wanted && holdsValues[column] === true)
}

/** Words stand where the data has values. */
function isHeading(row: SortedRow, head: Head): boolean {
  const isRule = row.filled > 1 && row.cells.every((cell) => RULE_OR_NO_UNIT.test(textOf(cell)))
  return isRule || countInValueColumns(row, head, 'word') > countInValueColumns(row, head, 'value')
}

/** A stray word does not make a row of units out of one whose label comes again below. */
function hasLabelOfData(row: SortedRow, { rows, holdsValues }: Head): boolean {
  const recurs = (column: number): boolean =>
    rows.some(({ cells, sorts }) => cells[column] === row.cells[column] && sorts.includes('value'))
  return (
    row.sorts.some((sort, column) => sort === 'word' && !holdsValues[column] && recurs(column)) &&
    !isUnits(row)
  )
}

function isData(row: SortedRow, head: Head): boolean {
  const values = countInValueColumns(row, head, 'value')
  const isWideEnough =
    row.filled * 2 > head.used.length || (head.delimiter !== null && row.cells.length === head.width)
  return values > countInValueColumns(row, head, 'word') && isWideEnough
}

/** Wide enough to be the table's header, which a title is not. */
function isFull(row: SortedRow, head: Head): boolean {
  const { used, width, delimiter } = head
  if (delimiter === ' ') return row.cells.length === width || lacksRowName(row, head)
  if (row.filled === 1 && used.length > 1) return used.length === 2 && row.sorts[used[1]] === 'word'
  return row.filled * 2 >= used.length || (delimiter !== null && row.cells.length === width)
}

function isUnits({ cells }: SortedRow): boolean {
  const texts = cells.filter(isFilled).map(textOf)
  return (
    countOf(texts, (text) => isUnit(text) || /^[([（].*[)\]）]$|^[-:=/]+$|^(units?|单位)$/i.test(text)) * 2 >
    texts.length
  )
}

/** R writes no name over its row numbers. */
function lacksRowName(header: SortedRow, { rows, width }: Head): boolean {
  if (header.cells.length !== width - 1) return false
  const below = rows.filter(({ line }) => line > header.line)
  return (
    below.every(({ cells, sorts }, index) => sorts.length > 1 && cells[0] === String(index + 1)) &&
    below.some(({ sorts }) => sorts.length === width)
  )
}

function findHeader(head: Head, report: Report): SortedRow | undefined {
  const { rows } = head
  const start = rows.findIndex((row) => isData(row, head))
  if (start < 0) return rows.find((row) => isFull(row, head)) ?? rows[0]

  const header = bestHeading(rows.slice(0, start), head)
  if (header && (header.filled * 2 > head.used.length || !namesByNumber(start, head))) return header
  if (namesByNumber(start, head)) {
    report.notices.push(readingMessages.numericHeader(quote([rows[start]])))
    return rows[start]
  }
  // Settings such as "Rate, 50" pass for data, but a blank line and a header follow them.
  const afterBlank = rows.find(
    (row, index) =>
      index > start &&
      index < rows.length - 1 &&
      !adjoins(rows[index - 1], row) &&
      row.filled >= head.used.length &&
      !row.sorts.includes('value') &&
      isHeading(row, head),
  )
  if (afterBlank) return afterBlank
  if (countInValueColumns(rows[start], head, 'word') > 0) throw headerOrData(rows[start])
  return undefined
}

/** Of the rows right above the data, the first that names the most columns: not groups, units or a translation. */
function bestHeading(above: SortedRow[], head: Head): SortedRow | undefined {
  const isCandidate = (row: SortedRow): boolean =>
    isFull(row, head) && countInValueColumns(row, head, 'word') > 0
  const last = above.findLastIndex(isCandidate)
  if (last < 0) return undefined
  let first = last
  while (first > 0 && adjoins(above[first - 1], above[first]) && isCandidate(above[first - 1])) first--
  const block = above.slice(first, last + 1).filter((row, index) => index === 0 || !isUnits(row))
  const headings = block.filter((row) => isHeading(row, head))
  const named = (headings.length > 0 ? headings : block).slice(-MOST_HEADER_ROWS)
  // Over one or two columns, a title or a "key, value" line is as wide as the header.
  const mayBeDetails = head.used.length === 1 || (head.used.length === 2 && block.length > 2)
  if (mayBeDetails) return named.at(-1)
  const distinct = ({ cells }: SortedRow): number =>
    new Set(cells.map(textOf).filter((text) => text !== '' && !/[:：]$|^#./.test(text))).size
  return named.reduce((best, row) => (distinct(row) > distinct(best) ? row : best))
}

/** Wavelengths, years or 0, 1, 2… as names: a row of numbers that is unlike the rows below it. */
function namesByNumber(index: number, head: Head): boolean {
  const row = head.rows[index]
  const below = head.rows.slice(index + 1, index + 21)
  const columns = head.used.filter((column) => head.holdsValues[column] && row.sorts[column] === 'value')
  const numbersOf = ({ cells }: SortedRow): number[] =>
    columns.map((column) => numberIn(textOf(cells[column] ?? '')))
  const [names, data] = [numbersOf(row), below.map(numbersOf)]
  if (data.length === 0 || isEvenlySpaced(data[0])) return false

  const standsApart = names.every((name, position) => {
    const values = data.map((numbers) => numbers[position]).filter(Number.isFinite)
    const [low, high] = [Math.min(...values), Math.max(...values)]
    return values.length >= 3 && Math.max(low - name, name - high) > 3 * (high - low)
  })
  const hasCorner = row.sorts[head.used[0]] === 'empty' || row.sorts.includes('word')
  const countsFromZero =
    names[0] === 0 && names[1] === 1 && data.some((numbers) => !numbers.every(Number.isInteger))
  if (isEvenlySpaced(names)) return names.length >= 5 || standsApart || countsFromZero
  return (
    standsApart && hasCorner && (names.length >= 2 || columns.length < countOf(head.holdsValues, Boolean))
  )
}

function isEvenlySpaced(values: number[]): boolean {
  const step = values[1] - values[0]
  return (
    values.length >= 3 &&
    values.slice(1).every((value, index) => Math.abs(value - values[index] - step) < Math.abs(step) / 20)
  )
}

function headerOrData(row: SortedRow): Ambiguity {
  return new Ambiguity(readingMessages.headerOrData({ line: row.line, text: quote([row]).text }), [
    { label: readingLabels.isHeader(row.line), options: { headerRow: row.line } },
    { label: readingLabels.isData(row.line), options: { headerRow: 0 } },
  ])
}

/** Under merged cells a name may stand in the row above or below. NumPy puts # before the first. */
function namesOf(header: Row, neighbours: Row[]): string[] {
  return header.cells.map((cell, column) => {
    const name = [cell, ...neighbours.map(({ cells }) => cells[column] ?? '')].find(isFilled) ?? ''
    return column === 0 ? textOf(name).replace(/^[#%] +(?=\S+$)/, '') : textOf(name)
  })
}
