import type { CellObject } from '@e965/xlsx'
import { AppError } from '#shared/errors.ts'
import { readingMessages } from '#shared/locales/reading.ts'
import { isNumeric } from '#shared/table.ts'
import type { Column, Table } from '#shared/table.ts'
import { DAY, EXCEL_EPOCH } from './dates.ts'
import { textOf } from './grid.ts'
import type { Cell } from './grid.ts'
import type { Reading } from './read.ts'

export type TableFormat = 'csv' | 'xlsx'

/** The rows (below a header) and the characters are Excel's limits; the cells are what fits in memory. */
const EXCEL = { rows: 1_048_575, characters: 32_767, cells: 4_000_000 }
/** Excel takes a CSV file for UTF-8 only if it starts with this. */
const BYTE_ORDER_MARK = '\ufeff'
const PIECE_CHARACTERS = 1 << 16
/** Stands in a row that has no cell at all, which would be passed over as blank. */
const MISSING = 'NA'
const FIRST_EXCEL_DATE = Date.UTC(1900, 2, 1)
const BARE_NUMBER = /^[-+]?\d*\.?\d+(e[-+]?\d+)?$/i
/** A spreadsheet would change these: 007, or more digits than it keeps. */
const CODE = /^(0\d+|\d{16,})$/

export async function writeTable(table: Table, format: TableFormat): Promise<Uint8Array> {
  return write(table, rowsOf(table), format)
}

/** Writes a file's own cells as they were typed, and more columns to their right. Names must not repeat. */
export async function writeBeside(
  reading: Reading,
  added: Column[],
  format: TableFormat,
): Promise<Uint8Array> {
  const { table, writtenRows, decisions } = reading
  const whole = { rows: table.rows, columns: [...table.columns, ...added] }
  if (!writtenRows) return writeTable(whole, format)

  // In CSV a number must agree with the added ones on the decimal mark; in a workbook it must not be text.
  const keepsSpelling = (text: string, { kind }: Column): boolean =>
    (format === 'csv' && (kind !== 'number' || (decisions.decimal !== ',' && !text.includes(',')))) ||
    CODE.test(text)
  const rows = Iterator.from(writtenRows()).map((written, row) =>
    whole.columns.map((column, index) => {
      const typed = written[index]
      if (typed === undefined) return cellOf(column, row)
      if (typeof typed !== 'string') return typed
      const read = !isNumeric(column) || keepsSpelling(typed, column) ? '' : cellOf(column, row)
      return read === '' ? typed : read
    }),
  )
  return write(whole, rows, format)
}

function write(table: Table, rows: Iterable<Cell[]>, format: TableFormat): Uint8Array | Promise<Uint8Array> {
  return format === 'csv' ? writeCsv(table, rows) : writeXlsx(table, rows)
}

function* rowsOf({ rows, columns }: Table): Generator<Cell[]> {
  for (let row = 0; row < rows; row++) yield columns.map((column) => cellOf(column, row))
}

function cellOf(column: Column, row: number): Cell {
  if (!isNumeric(column)) return column.levels[column.codes[row]] ?? ''
  const value = column.values[row]
  if (!Number.isFinite(value)) return ''
  return column.kind === 'date' ? new Date(value) : value
}

function writeCsv({ columns }: Table, rows: Iterable<Cell[]>): Uint8Array {
  const pieces: Buffer[] = []
  let text = `${BYTE_ORDER_MARK}${columns.map(({ name }) => csvCell(name)).join(',')}\r\n`
  for (const cells of rows) {
    let line = csvCell(cells[0])
    for (let index = 1; index < cells.length; index++) line += `,${csvCell(cells[index])}`
    text += `${line.length < cells.length ? MISSING : ''}${line}\r\n`
    if (text.length < PIECE_CHARACTERS) continue
    pieces.push(Buffer.from(text))
    text = ''
  }
  return Buffer.concat([...pieces, Buffer.from(text)])
}

/** An apostrophe keeps a spreadsheet from running a text as a formula; the reader takes it off again. */
function csvCell(cell: Cell): string {
  if (typeof cell === 'number') return String(cell)
  if (typeof cell !== 'string') return textOf(cell)
  if (BARE_NUMBER.test(cell)) return cell
  const inert = /^'*[=+\-@]|^\s+[=+\-@]|^[\t\r]/.test(cell) ? `'${cell}` : cell
  return /[",;|，；\s]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert
}

async function writeXlsx(table: Table, rows: Iterable<Cell[]>): Promise<Uint8Array> {
  const { columns } = table
  if (table.rows > EXCEL.rows || table.rows * columns.length > EXCEL.cells)
    throw new AppError(readingMessages.tooLargeForExcel(EXCEL))
  const data = [columns.map(({ name }) => sheetCell(name, name))]
  for (const cells of rows) {
    const filled = cells.every((cell) => cell === '') ? [MISSING] : cells
    data.push(filled.map((cell, index) => sheetCell(cell, columns[index].name)))
  }
  const XLSX = await import('@e965/xlsx')
  const sheet = {
    '!data': data,
    '!ref': XLSX.utils.encode_range({ r: 0, c: 0 }, { r: table.rows, c: columns.length - 1 }),
    // A date that does not fit its column shows as ####.
    '!cols': columns.map(({ kind }) => ({ wch: kind === 'date' ? 20 : 14 })),
  }
  const book = { SheetNames: ['Sheet1'], Sheets: { Sheet1: sheet } }
  return XLSX.write(book, { type: 'buffer', compression: true, bookSST: true })
}

function sheetCell(cell: Cell, column: string): CellObject {
  if (typeof cell === 'number') return { t: 'n', v: cell }
  if (typeof cell === 'string') {
    if (cell.length > EXCEL.characters)
      throw new AppError(readingMessages.textTooLongForExcel({ column, characters: EXCEL.characters }))
    // In a workbook, _x000D_ stands for a character.
    return cell === '' ? { t: 'z' } : { t: 's', v: cell.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_') }
  }
  const instant = cell.getTime()
  if (instant < FIRST_EXCEL_DATE) return { t: 's', v: textOf(cell) }
  return {
    t: 'n',
    v: instant / DAY + EXCEL_EPOCH[1900],
    z: instant % DAY ? 'yyyy-mm-dd hh:mm:ss' : 'yyyy-mm-dd',
  }
}
