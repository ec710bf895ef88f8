import type { CellObject } from '@e965/xlsx'
import { AppError } from '#shared/errors.ts'
import { readingMessages } from '#shared/locales/reading.ts'
import { isNumeric } from '#shared/table.ts'
import type { Column, Table } from '#shared/table.ts'
import { DAY, EXCEL_EPOCH } from './dates.ts'
import { textOf } from './grid.ts'

export type TableFormat = 'csv' | 'xlsx'

/** The rows (below a header) and the characters are Excel's limits; the cells are what fits in memory. */
const EXCEL = { rows: 1_048_575, characters: 32_767, cells: 5_000_000 }
/** Excel takes a CSV file for UTF-8 only if it starts with this. */
const BYTE_ORDER_MARK = '\ufeff'
const ROWS_AT_ONCE = 2000
/** Stands in a row that has no cell at all, which would be passed over as blank. */
const MISSING = 'NA'
const FIRST_EXCEL_DATE = Date.UTC(1900, 2, 1)

export async function writeTable(table: Table, format: TableFormat): Promise<Uint8Array> {
  return format === 'csv' ? writeCsv(table) : writeXlsx(table)
}

function writeCsv({ rows, columns }: Table): Uint8Array {
  const writers = columns.map(csvWriter)
  const pieces = [Buffer.from(`${BYTE_ORDER_MARK}${columns.map(({ name }) => csvText(name)).join(',')}\r\n`)]
  for (let start = 0; start < rows; start += ROWS_AT_ONCE) {
    let text = ''
    for (let row = start; row < Math.min(rows, start + ROWS_AT_ONCE); row++) {
      const line = writers.map((write) => write(row)).join(',')
      text += `${line.length < columns.length ? MISSING : ''}${line}\r\n`
    }
    pieces.push(Buffer.from(text))
  }
  return Buffer.concat(pieces)
}

function csvWriter(column: Column): (row: number) => string {
  if (!isNumeric(column)) {
    const levels = column.levels.map(csvText)
    return (row) => levels[column.codes[row]] ?? ''
  }
  const { kind, values } = column
  return (row) =>
    Number.isNaN(values[row]) ? '' : kind === 'date' ? textOf(new Date(values[row])) : String(values[row])
}

/** An apostrophe keeps a spreadsheet from running a text as a formula; the reader takes it off again. */
function csvText(text: string): string {
  const inert = /^'*[=+\-@]|^[\t\r]/.test(text) ? `'${text}` : text
  return /[",;|，；\s]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert
}

async function writeXlsx({ rows, columns }: Table): Promise<Uint8Array> {
  if (rows > EXCEL.rows || rows * columns.length > EXCEL.cells)
    throw new AppError(readingMessages.tooLargeForExcel(EXCEL))
  for (const column of columns) {
    const texts = isNumeric(column) ? [column.name] : column.levels.concat(column.name)
    if (texts.some((text) => text.length > EXCEL.characters))
      throw new AppError(
        readingMessages.textTooLongForExcel({ column: column.name, characters: EXCEL.characters }),
      )
  }
  const writers = columns.map(sheetWriter)
  const data: SheetCell[][] = [columns.map(({ name }) => ({ t: 's', v: name }))]
  for (let row = 0; row < rows; row++) {
    const cells = writers.map((write) => write(row))
    data.push(cells.some(Boolean) ? cells : [{ t: 's', v: MISSING }])
  }
  const XLSX = await import('@e965/xlsx')
  const sheet = {
    '!data': data as CellObject[][],
    '!ref': XLSX.utils.encode_range({ r: 0, c: 0 }, { r: rows, c: columns.length - 1 }),
    // A date that does not fit its column shows as ####.
    '!cols': columns.map(({ kind }) => ({ wch: kind === 'date' ? 20 : 14 })),
  }
  return XLSX.write(
    { SheetNames: ['Sheet1'], Sheets: { Sheet1: sheet } },
    { type: 'buffer', compression: true, bookSST: true },
  )
}

type SheetCell = CellObject | undefined

function sheetWriter(column: Column): (row: number) => SheetCell {
  if (!isNumeric(column)) {
    const levels = column.levels.map((level): SheetCell => ({ t: 's', v: level }))
    return (row) => levels[column.codes[row]]
  }
  const { kind, values } = column
  const dateFormat =
    kind === 'date' && values.some((value) => value % DAY) ? 'yyyy-mm-dd hh:mm:ss' : 'yyyy-mm-dd'
  return (row) => {
    const value = values[row]
    if (!Number.isFinite(value)) return undefined
    if (kind === 'number') return { t: 'n', v: value }
    if (value < FIRST_EXCEL_DATE) return { t: 's', v: textOf(new Date(value)) }
    return { t: 'n', v: value / DAY + EXCEL_EPOCH[1900], z: dateFormat }
  }
}
