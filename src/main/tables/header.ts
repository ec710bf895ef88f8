import { AppError } from '#shared/errors.ts'
import { readingLabels, readingMessages } from '#shared/locales/reading.ts'
import {
  adjoins,
  countInValueColumns,
  hasLabelOfData,
  isData,
  isFull,
  isHeading,
  isUnits,
  lacksRowName,
  readHead,
} from './first-rows.ts'
import type { Head, SortedRow } from './first-rows.ts'
import { countOf, isFilled, lineAfter, textOf, type Grid, type Row } from './grid.ts'
import { namesOf } from './names.ts'
import { numberIn } from './numbers.ts'
import { Ambiguity, type Report } from './report.ts'

/** Where the table starts in a grid. */
export interface Layout {
  /** By position; '' where the header has none. Null when there is no header. */
  names: string[] | null
  /** The header's rows as written, to know them when they come again. */
  headings: Row[]
  /** Where rows of data may start, blank ones included. */
  firstLine: number
  /** How many cells a line of data has. */
  width: number
  /** Which columns hold numbers or dates, judging by the first rows. */
  holdsValues: boolean[]
}

const MOST_HEADER_ROWS = 3
const FEWEST_STACKED_ROWS = 5
const CHINESE = /\p{Script=Han}/u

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
  if (headerRow === undefined && (!header || isOnlyNumbers(header)))
    refuseStacked(above.filter(isOnlyNumbers))
  if (above.length > 0) report.notices.push(readingMessages.linesAbove(quote(above)))
  if (subheadings.length > 0) report.notices.push(readingMessages.subheadings(quote(subheadings)))
  if (!header) {
    const firstLine = above.length === 0 && head.width === 1 ? 1 : first.line
    return { names: null, headings: [], firstLine, width: head.width, holdsValues }
  }

  const groups = above.filter((row) => adjoins(row, header) && row.filled > 1)
  const names = namesOf(
    header,
    groups.at(0),
    subheadings.filter((row) => !isUnits(row)),
  )
  if (grid.delimiter !== null && lacksRowName(header, head)) names.unshift('')
  const width = grid.delimiter === null ? head.width : names.length
  const firstLine = lineAfter(subheadings.at(-1) ?? header)
  return { names, headings: [header, ...subheadings], firstLine, width, holdsValues }
}

/** MATLAB's save -ascii writes one matrix below the other, and the upper one is no title. */
function refuseStacked(numeric: Row[]): void {
  if (numeric.length >= FEWEST_STACKED_ROWS) throw new AppError(readingMessages.stackedTables(quote(numeric)))
}

function isOnlyNumbers(row: Row): boolean {
  return quote([row])
    .text.split(/[\s;]+/)
    .every((word) => !Number.isNaN(numberIn(word)))
}

/** The lines of some rows and the words of the first, for a notice. */
export function quote(rows: Row[]): { lines: number[]; text: string } {
  return { lines: rows.map(({ line }) => line), text: rows[0].cells.filter(isFilled).map(textOf).join(' ') }
}

function findHeader(head: Head, report: Report): SortedRow | undefined {
  const { rows } = head
  const start = startOfData(head)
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

/** An instrument's "Samples, 24, 24" passes for data, but starts with a word, as does the header below it. */
function startOfData(head: Head): number {
  const { rows, holdsValues } = head
  const start = rows.findIndex((row) => isData(row, head))
  if (start < 0 || !holdsValues[0]) return start
  const later = rows.findIndex((row, index) => index >= start && row.sorts[0] !== 'word' && isData(row, head))
  return rows
    .slice(start, Math.max(start, later))
    .some((row) => isFull(row, head) && !row.sorts.includes('value'))
    ? later
    : start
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
  // Over one or two columns, or between spaces, a title or a "key, value" line may be as wide as the header.
  const [upper, lower] = named.map((row) => CHINESE.test(quote([row]).text))
  const isTranslated = head.used.length > 1 && block.length === 2 && upper !== lower
  // But where labels stand beside one column of values, the lower of two rows may be data with a stray word.
  const mayBeData = block.length === 2 && head.used.length > 1 && countOf(head.holdsValues, Boolean) === 1
  if ((head.used.length <= 2 || head.delimiter === ' ') && !isTranslated && !mayBeData) return named.at(-1)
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
