import { AppError } from '#shared/errors.ts'
import { readingMessages } from '#shared/locales/reading.ts'
import { asideOf, namesEveryColumn, type Aside } from './asides.ts'
import { extentOf, isFilled, lineAfter, type Grid, type Row } from './grid.ts'
import { quote, type Layout } from './header.ts'
import type { Report } from './report.ts'

/** A row whose fate depends on whether data follows it. It is blank unless it has an aside. */
interface Held {
  row: Row
  aside?: Aside
}

/** Gives the rows that hold data, and notices all others. */
export function* dataRows(grid: Grid, layout: Layout, report: Report): Generator<Row> {
  const { notices, options } = report
  const isForModel = options.needed !== undefined
  const leftOut = new Map<Aside['why'], Row[]>()
  const blankLines: number[] = []
  const missingLines: number[] = []
  const shortLines: number[] = []
  // "Average" is a label like any other if it comes twice, or if data follows it.
  const labels = new Set<string>()
  let held: Held[] = []
  let above: Held | undefined
  let hasData = false

  const leaveOut = (row: Row, { why }: Aside): void => {
    if (!leftOut.get(why)?.push(row)) leftOut.set(why, [row])
  }
  /** A blank row that is dropped would shift a series, or the predictions beside a user's rows. */
  const isRecord = ({ cells }: Row): boolean =>
    layout.width === 1 ? isForModel || hasData : isForModel && (grid.delimiter === null || cells.length > 1)
  const checked = (row: Row): Row => {
    if (grid.delimiter !== null && row.cells.length !== layout.width)
      checkWidth(row, layout, grid, shortLines)
    return row
  }

  let headsTable = false
  for (const row of everyLine(grid, layout.firstLine)) {
    if (!row.cells.some(isFilled)) {
      held.push((above = { row }))
      continue
    }
    const aside = asideOf(row, above !== undefined, layout, report)
    const isNew = aside !== null && !labels.has(aside.label)
    if (aside) labels.add(aside.label)
    if (aside && (hasData ? aside.isSure || isNew : aside.isSure && aside.why === 'totalsRows')) {
      headsTable = above !== undefined && aside.why === 'noteRows' && namesEveryColumn(row, layout)
      above = { row, aside }
      if (aside.isSure) leaveOut(row, aside)
      else held.push(above)
      continue
    }
    if (headsTable && above?.aside) throw new AppError(readingMessages.secondTable(quote([above.row])))
    for (const waiting of held) {
      if (waiting.aside) yield checked(waiting.row)
      else if (isRecord(waiting.row)) {
        missingLines.push(waiting.row.line)
        yield waiting.row
      } else if (hasData || isForModel) blankLines.push(waiting.row.line)
    }
    if (held.length > 0) held = []
    above = undefined
    hasData = true
    yield checked(row)
  }

  for (const { row, aside } of held) {
    if (aside) leaveOut(row, aside)
    else if (isForModel && isRecord(row) && !(row.unfinished && row.cells.length <= 1))
      blankLines.push(row.line)
  }
  for (const [why, rows] of leftOut)
    notices.push(readingMessages[why](quote(rows.sort((a, b) => a.line - b.line))))
  if (blankLines.length > 0) notices.push(readingMessages.blankRows({ lines: blankLines }))
  if (missingLines.length > 0) notices.push(readingMessages.missingRows({ lines: missingLines }))
  if (shortLines.length > 0)
    notices.push(readingMessages.shortRows({ lines: shortLines, width: layout.width }))
}

/** With the blank rows that a sheet passes over. */
function* everyLine(grid: Grid, firstLine: number): Generator<Row> {
  let line = firstLine
  for (const row of grid.rows()) {
    if (row.line < firstLine) continue
    for (; line < row.line; line++) yield { line, cells: [] }
    yield row
    line = lineAfter(row)
  }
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
