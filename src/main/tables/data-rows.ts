import { AppError } from '#shared/errors.ts'
import { readingMessages } from '#shared/locales/reading.ts'
import { extentOf, isFilled, sortOf, textOf, type Grid, type Row } from './grid.ts'
import { quote, type Layout } from './header.ts'
import type { Report } from './report.ts'

/** A row that seems to be no data. One that is not sure is left out only at the foot of the table. */
interface Aside {
  row: Row
  why: 'repeatedHeader' | 'totalsRows' | 'noteRows'
  label: string
  isSure: boolean
}

const TOTAL = /^((grand |sub-?)totals?|[合总小共] *计)[:：]?$/i
const SUMMARY =
  /^(totals?|sum|mean|average|avg|median|std\.?( ?dev)?|stdev|min(imum)?|max(imum)?|count|summe|gesamt|累计|总和|求和|汇总|平均[值数]?|均值|标准差|最[大小]值)[:：]?$/i
const NOTE = /^(#|\/\/|```|(notes?|source|注|备注|说明|(数据|资料)?来源) ?[:：])/i
const BARE_NUMBER = /^-?\d[\d.,]*$/

/** Gives the rows that hold data, and notices all others. */
export function* dataRows(grid: Grid, layout: Layout, report: Report): Generator<Row> {
  const { notices, options } = report
  const blankLines: number[] = []
  const shortLines: number[] = []
  // To someone who asks for a prediction a line, a blank line of a one-column file is a missing value.
  const keepsBlanks = options.needed !== undefined && layout.width === 1
  for (const { row, blanksAbove } of withoutAsides(grid, layout, report)) {
    for (const line of blanksAbove) {
      if (keepsBlanks) yield { line, cells: [] }
      else blankLines.push(line)
    }
    if (grid.delimiter !== null && row.cells.length !== layout.width)
      checkWidth(row, layout, grid, shortLines)
    yield row
  }
  if (blankLines.length > 0) notices.push(readingMessages.blankRows({ lines: blankLines }))
  if (shortLines.length > 0)
    notices.push(readingMessages.shortRows({ lines: shortLines, width: layout.width }))
}

function* withoutAsides(
  grid: Grid,
  layout: Layout,
  report: Report,
): Generator<{ row: Row; blanksAbove: number[] }> {
  const leftOut = new Map<Aside['why'], ReturnType<typeof quote>>()
  const leaveOut = ({ row, why }: Aside): void => {
    if (leftOut.has(why)) leftOut.get(why)?.lines.push(row.line)
    else leftOut.set(why, quote([row]))
  }
  // "Average" is a label like any other if it comes twice, or if data follows it.
  const labels = new Set<string>()
  let foot: Aside[] = []
  let blanks: number[] = []
  let previousLine = layout.firstLine - 1

  for (const row of grid.rows()) {
    if (row.line < layout.firstLine || !row.cells.some(isFilled)) continue
    const isApart = row.line > previousLine + 1 || foot.length > 0
    while (++previousLine < row.line) blanks.push(previousLine)
    previousLine = row.lastLine ?? row.line

    const aside = asideOf(row, isApart, layout, grid, report)
    if (aside && row.line > layout.firstLine && (aside.isSure || !labels.has(aside.label))) {
      if (aside.isSure) leaveOut(aside)
      else foot.push(aside)
      labels.add(aside.label)
      continue
    }
    if (aside) labels.add(aside.label)
    for (const held of foot) yield { row: held.row, blanksAbove: [] }
    yield { row, blanksAbove: blanks }
    if (foot.length > 0) foot = []
    if (blanks.length > 0) blanks = []
  }
  foot.forEach(leaveOut)
  for (const [why, rows] of leftOut) report.notices.push(readingMessages[why](rows))
}

function asideOf(row: Row, isApart: boolean, layout: Layout, grid: Grid, { options }: Report): Aside | null {
  const { cells } = row
  const position = cells.findIndex(isFilled)
  const first = cells[position]
  if (typeof first !== 'string' || BARE_NUMBER.test(first)) return null
  // Files that were joined end to end keep their byte-order marks, which trim() takes off.
  const label = first.trim()
  const repeats = (heading: Row): boolean =>
    cells.every((cell, column) => textOf(cell) === textOf(heading.cells[column] ?? ''))
  if (layout.headings.some(repeats)) return { row, label, why: 'repeatedHeader', isSure: true }

  const amongValues = layout.holdsValues[position] === true
  if (TOTAL.test(label)) return { row, label, why: 'totalsRows', isSure: true }
  if (SUMMARY.test(label)) {
    const isLabel = options.kinds?.some(
      ([name, kind]) => kind === 'category' && name === layout.names?.[position],
    )
    return isLabel ? null : { row, label, why: 'totalsRows', isSure: amongValues }
  }

  const isMarked = NOTE.test(label)
  const isShort = grid.delimiter !== null && cells.length < layout.width
  const isOutOfPlace = layout.width > 1 && (isApart || (amongValues && extentOf(cells) === position + 1))
  if (
    !(isMarked || isShort || isOutOfPlace) ||
    sortOf(label) !== 'word' ||
    !layout.holdsValues.includes(true)
  )
    return null
  const hasValues = cells.some((cell) => sortOf(cell) === 'value')
  if (hasValues && !(isMarked && (cells.length !== layout.width || (amongValues && /^# /.test(label)))))
    return null
  return { row, label, why: 'noteRows', isSure: amongValues || (isMarked && !/^#\S/.test(label)) }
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
