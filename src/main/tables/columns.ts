import { readingMessages } from '#shared/locales/reading.ts'
import type { Column, LabelColumn, Table } from '#shared/table.ts'
import { readBody, writtenCells } from './body.ts'
import type { Body } from './body.ts'
import { Cells } from './cells.ts'
import { toDates } from './date-column.ts'
import { textOf } from './grid.ts'
import type { Cell, Grid } from './grid.ts'
import { findLayout } from './header.ts'
import type { Layout } from './header.ts'
import { draftColumn } from './kinds.ts'
import type { Draft } from './kinds.ts'
import { isMissingLabel } from './missing.ts'
import { cleanText, uniqueNames } from './names.ts'
import { chooseDecimal, toNumbers } from './number-column.ts'
import { Form } from './numbers.ts'
import { Ambiguity, checkSize, isNeeded } from './report.ts'
import type { Report } from './report.ts'
import type { LineOf } from './strays.ts'
import { isNumbering } from './summarise.ts'

/** More different labels than `always` are free text; so are more than `ifRare` that hardly repeat. */
const FREE_TEXT = { always: 100, ifRare: 20 }
/** In a table this short with no header, an empty column between others is missing values, not a spacer. */
const FEW_ROWS = 5
/** An unnamed column that is emptier than this holds remarks beside the table. */
const REMARKS_SHARE = 0.05
/** Letters and digits as a Chinese keyboard may type them. */
const FULL_WIDTH = /[０-９Ａ-Ｚａ-ｚ]/g

export function tableOfGrid(
  grid: Grid,
  report: Report,
): { table: Table; writtenRows: () => Iterable<Cell[]> } {
  const layout = findLayout(grid, report)
  const body = readBody(grid, layout, report)
  const { lines } = body
  const positions = choosePositions(layout, body, report)
  checkSize(lines.length, positions.length)

  const written = positions.map((position) => layout.names?.[position] ?? '')
  if (layout.names && written[0] === '' && isIndex(body.columns[positions[0]])) written[0] = 'index'
  const names = uniqueNames(written, report)
  const drafts = names.map((name, index) =>
    draftColumn(name, body.columns[positions[index]] ?? new Cells(lines.length), reportFor(name, report)),
  )
  // As a number, a label such as 01 or 1.50 has lost its spelling.
  const misspelt = drafts.filter(({ kind, numbers }) => kind !== 'number' && kind !== 'date' && numbers > 0)
  if (misspelt.length > 0) {
    const spellings = writtenCells(
      grid,
      lines,
      misspelt.map((draft) => positions[drafts.indexOf(draft)]),
    )
    spellings.forEach((written, row) =>
      misspelt.forEach(({ cells }, index) => cells.setText(row, textOf(written[index]))),
    )
  }
  const table = tableOfDrafts(drafts, (row) => lines[row], report)
  return { table, writtenRows: () => writtenCells(grid, lines, positions) }
}

/** pandas and R save their row numbers under no name, and often filtered or shuffled. */
function isIndex(cells: Cells | undefined): boolean {
  return cells !== undefined && cells.forms.every((form) => form === Form.plain) && isNumbering(cells.values)
}

/** The columns of the grid that belong to the table. */
function choosePositions({ names }: Layout, { columns, lines }: Body, report: Report): number[] {
  const firstFilled = columns.findIndex(Boolean)
  return Array.from(
    { length: Math.max(columns.length, names?.length ?? 0) },
    (_, position) => position,
  ).filter((position) => {
    if (names?.[position]) return true
    const cells = columns[position]
    const row = cells?.forms.findIndex((form) => form !== Form.empty) ?? -1
    if (!cells || row < 0) return !names && lines.length <= FEW_ROWS && position > firstFilled
    if (!names || cells.forms.filter((form) => form !== Form.empty).length >= REMARKS_SHARE * lines.length)
      return true
    report.notices.push(
      readingMessages.remarks({ position: position + 1, line: lines[row], text: cells.textAt(row) }),
    )
    return false
  })
}

export function tableOfDrafts(drafts: Draft[], lineOf: LineOf, report: Report): Table {
  const decimal = chooseDecimal(drafts, report)
  const columns = drafts.map((draft): Column => {
    const { name, kind } = draft
    try {
      if (kind === 'number')
        return { name, kind, values: toNumbers(draft, decimal, lineOf, reportFor(name, report)) }
      if (kind === 'date') return { name, kind, values: toDates(draft, lineOf, reportFor(name, report)) }
      return noticeLookalikes(toLabels(draft, report), reportFor(name, report))
    } catch (error) {
      if (!(error instanceof Ambiguity) || isNeeded(name, report)) throw error
      return toLabels({ ...draft, kind: 'text' }, report)
    }
  })
  return { rows: drafts[0].cells.forms.length, columns }
}

/** What is noticed about a column that nobody needs goes unheard. */
function reportFor(column: string, report: Report): Report {
  return isNeeded(column, report) ? report : { ...report, notices: [] }
}

function toLabels({ name, cells, kind }: Draft, report: Report): LabelColumn {
  const codeOfLevel = new Map<string, number>()
  const codeOf = (text: string): number => {
    const level = cleanText(text, report).replace(FULL_WIDTH, (sign) => sign.normalize('NFKC'))
    if (isMissingLabel(level) || report.options.missing?.includes(level)) return -1
    if (!codeOfLevel.has(level)) codeOfLevel.set(level, codeOfLevel.size)
    return codeOfLevel.get(level) as number
  }
  const codeOfText = new Array<number | undefined>(cells.texts.length)
  const codes = new Int32Array(cells.forms.length)
  let filled = 0
  for (let row = 0; row < codes.length; row++) {
    const index = cells.values[row]
    codes[row] =
      cells.forms[row] === Form.text
        ? (codeOfText[index] ??= codeOf(cells.texts[index]))
        : codeOf(cells.textAt(row))
    if (codes[row] >= 0) filled++
  }
  const levels = [...codeOfLevel.keys()]
  if (kind === 'category' || kind === 'text') return { name, kind, codes, levels }
  const isFreeText =
    levels.length > FREE_TEXT.always || (levels.length > FREE_TEXT.ifRare && levels.length * 2 > filled)
  return { name, kind: isFreeText ? 'text' : 'category', codes, levels }
}

/** "East" and "east." are most likely one label, but "Aa" and "AA" are two, so the user has to judge. */
function noticeLookalikes(column: LabelColumn, { notices }: Report): LabelColumn {
  if (column.kind === 'text') return column
  const groups = Map.groupBy(column.levels, (level) => level.toLowerCase().replace(/\s|[.。]$/g, ''))
  const labels = groups.values().find((group) => group.length > 1)
  if (labels) notices.push(readingMessages.lookalikeLabels({ column: column.name, labels }))
  return column
}
