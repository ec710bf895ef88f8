import { runInNewContext } from 'node:vm'
import * as XLSX from '@e965/xlsx'
import { AppError } from '#shared/errors.ts'
import { readingMessages } from '#shared/locales/reading.ts'
import { LIMITS } from '#shared/reading.ts'
import { DAY, EXCEL_EPOCH, instantOfSerial } from './dates.ts'
import { countOf, isFilled, sortOf } from './grid.ts'
import type { Cell, Grid, Row } from './grid.ts'
import { checkSize, unlessDamaged } from './report.ts'
import type { Report } from './report.ts'
import { unzip } from './zip.ts'

declare module '@e965/xlsx' {
  /** Exported, but missing from the package's types. */
  export function parse_zip(container: unknown, options: ParsingOptions): WorkBook
}

const PARSING: XLSX.ParsingOptions = {
  dense: true,
  cellNF: true,
  cellText: false,
  cellHTML: false,
  // Leaves the cells of a web page as they are written, for the same rules as a text file's.
  raw: true,
}
const XML_PART = /\.(xml|rels)$|^xl\/(workbook|styles|sharedStrings|metadata|worksheets\/\w+)\.bin$/i
const ROWS_PREVIEWED = 100
/** To begin with, and again for each megabyte: many times what a sound file takes. */
const PATIENCE_MS = 5000

/** A string is the markup of a web page or of Excel 2003's XML, which many systems save under the name .xls. */
export function openWorkbook(source: Buffer | string, report: Report): Grid {
  if (source.length > LIMITS.workbookBytes) throw new AppError(readingMessages.workbookTooLarge())
  const parse = unlessDamaged(() => parserOf(source, report), readingMessages.damagedWorkbook)
  const open = (options: XLSX.ParsingOptions): XLSX.WorkBook =>
    unlessDamaged(() => parse({ ...PARSING, ...options }), readingMessages.damagedWorkbook)
  const preview = open({ sheetRows: ROWS_PREVIEWED })
  report.decisions.sheets = preview.SheetNames
  const sheet = (report.decisions.sheet = chooseSheet(preview, report))
  report.onProgress(0.2)
  // Only by formatting every cell does SheetJS reveal Chinese Excel's built-in date formats.
  const book = open({ sheets: sheet, cellText: hasLocalFormat(sheetOf(preview, sheet)) })
  report.onProgress(0.9)
  return { delimiter: null, rows: () => rowsOf(book, sheet) }
}

function sheetOf({ Sheets }: XLSX.WorkBook, name: string): XLSX.WorkSheet {
  // A sheet that cannot be parsed is simply absent.
  if (!Sheets[name]) throw new AppError(readingMessages.damagedWorkbook())
  return Sheets[name]
}

function parserOf(source: Buffer | string, report: Report): (options: XLSX.ParsingOptions) => XLSX.WorkBook {
  if (typeof source === 'string' || report.decisions.format === 'xls')
    return (options) => {
      try {
        const read = (): XLSX.WorkBook =>
          XLSX.read(source, { ...options, type: typeof source === 'string' ? 'string' : 'buffer' })
        // A damaged count in an .xls file makes SheetJS loop until memory runs out.
        const timeout = Math.ceil(PATIENCE_MS * (1 + source.length / 1e6))
        return runInNewContext('read()', { read }, { timeout }) as XLSX.WorkBook
      } catch (error) {
        throw /password|encrypt/i.test(String(error))
          ? new AppError(readingMessages.passwordProtected())
          : error
      }
    }
  const parts = unzip(source, XML_PART)
  if (![...parts.keys()].some((name) => /workbook[^/]*$/i.test(name)))
    throw new AppError(readingMessages.archive())
  const container = XLSX.CFB.utils.cfb_new()
  for (const [name, content] of parts) XLSX.CFB.utils.cfb_add(container, name, content, { unsafe: true })
  // With stubs, a formula that was never calculated differs from an empty cell.
  return (options) => XLSX.parse_zip(container, { ...options, sheetStubs: true })
}

function hasLocalFormat(sheet: XLSX.WorkSheet): boolean {
  return (sheet['!data'] ?? []).some((row) => row?.some((cell) => cell?.t === 'n' && cell.z === undefined))
}

/** The sheet that the user names, or else the first visible one that holds a table rather than notes. */
function chooseSheet(book: XLSX.WorkBook, report: Report): string {
  const sheets = book.SheetNames
  const { sheet } = report.options
  if (sheet !== undefined) {
    const named = sheets.includes(sheet)
      ? sheet
      : sheets.find((name) => name.trim().toLowerCase() === sheet.trim().toLowerCase())
    const found = named ?? sheets[Number(sheet) - 1]
    if (found === undefined) throw new AppError(readingMessages.noSuchSheet({ sheet, sheets }))
    return found
  }
  const filled = sheets.flatMap((name, index) => {
    const rows = book.Sheets[name] ? [...rowsOf(book, name)] : []
    const dataRows = countOf(rows, ({ cells }) => cells.some((cell) => sortOf(cell) === 'value'))
    return rows.length === 0 ? [] : [{ name, weight: book.Workbook?.Sheets?.[index]?.Hidden ? -1 : dataRows }]
  })
  if (filled.length === 0) return sheets[0]
  const heaviest = filled.reduce((most, { weight }) => Math.max(most, weight), -1)
  const { name } = filled.find(({ weight }) => weight >= Math.min(5, heaviest)) ?? filled[0]
  const others = filled.map((other) => other.name).filter((other) => other !== name)
  if (others.length > 0) report.notices.push(readingMessages.sheetTaken({ sheet: name, others }))
  return name
}

/** Walks the cells that exist: the range that a sheet declares may be vast, or wrong. */
function* rowsOf(book: XLSX.WorkBook, name: string): Generator<Row> {
  const sheet = sheetOf(book, name)
  const epoch = EXCEL_EPOCH[book.Workbook?.WBProps?.date1904 ? 1904 : 1900]
  const data: (XLSX.CellObject | undefined)[][] = sheet['!data'] ?? []
  const merges = (sheet['!merges'] ?? []).filter(({ s, e }) => e.r > s.r).sort((a, b) => b.s.r - a.s.r)
  let open: XLSX.Range[] = []
  for (const key of Object.keys(data)) {
    const index = Number(key)
    const cells: Cell[] = []
    data[index]?.forEach((stored, position) => {
      const cell = cellOf(stored, epoch)
      if (cell === '') return
      if (position > cells.length) checkSize(0, position + 1)
      while (cells.length < position) cells.push('')
      cells.push(cell)
    })
    if (!cells.some(isFilled)) continue

    // A cell merged down several rows stands for each of them.
    while (merges.length > 0 && merges[merges.length - 1].s.r < index) open.push(merges.pop() as XLSX.Range)
    open = open.filter(({ s, e }) => e.r >= index && s.c < LIMITS.columns)
    for (const { s } of open) {
      while (cells.length <= s.c) cells.push('')
      cells[s.c] = cellOf(data[s.r]?.[s.c], epoch)
    }
    yield { line: index + 1, cells }
  }
}

const formatSorts = new Map<XLSX.NumberFormat, ReturnType<typeof sortOfFormat>>()

function cellOf(cell: XLSX.CellObject | undefined, epoch: number): Cell {
  if (cell?.t === 'e') return XLSX.utils.format_cell(cell) ?? '#VALUE!'
  if (cell?.f && (cell.t === 'z' || cell.v === undefined)) return '#UNCALCULATED!'
  if (cell?.v === undefined || cell.v === null || cell.t === 'z') return ''
  const { v: value, z: format = /[/:]/.test(cell.w ?? '') ? 'yyyy-mm-dd' : 'General' } = cell
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE'
  if (typeof value === 'string') return value
  if (!Number.isFinite(Number(value))) return ''
  if (typeof value !== 'number') return value

  if (!formatSorts.has(format)) formatSorts.set(format, sortOfFormat(String(format)))
  const sort = formatSorts.get(format)
  if (sort === 'padded' && Number.isInteger(value) && value >= 0)
    return String(value).padStart(String(format).length, '0')
  if (sort === 'number' || sort === 'padded') return value
  const date = new Date(sort === 'date' ? instantOfSerial(value, epoch) : Math.round(value * DAY))
  return Number.isNaN(date.getTime()) ? value : date
}

/** The format 000 shows 7 as 007, which is how a label is spelled when the sheet is saved as text. */
function sortOfFormat(format: string): 'number' | 'date' | 'duration' | 'padded' {
  if (/^00+$/.test(format)) return 'padded'
  if (/\[(h+|m+|s+)\]/i.test(format)) return 'duration'
  return XLSX.SSF.is_date(format) ? 'date' : 'number'
}
