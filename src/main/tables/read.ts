import { AppError } from '#shared/errors.ts'
import { readingMessages } from '#shared/locales/reading.ts'
import type { Decisions, Obstacle, ReadOptions, SuspectedCode } from '#shared/reading.ts'
import type { Table } from '#shared/table.ts'
import type { Message } from '#shared/text.ts'
import { tableOfGrid } from './columns.ts'
import { chooseEncoding, decode } from './decode.ts'
import { openDelimited } from './delimited.ts'
import { formatOf } from './format.ts'
import type { Cell, Grid } from './grid.ts'
import { joinVariables } from './mat/join.ts'
import type { Joined } from './mat/join.ts'
import { readMat5 } from './mat/v5.ts'
import { suspectCodes } from './missing.ts'
import { Ambiguity, isNeeded, unlessDamaged } from './report.ts'
import type { Report } from './report.ts'

export interface Reading {
  table: Table
  /** A MAT file's ready-made test variables, under the column names of `table`. */
  testTable: Table | null
  /** The columns of a MAT file's output variable. */
  outputs: string[]
  /** False when the column names are made up, so that columns can only match by position. */
  hasHeader: boolean
  decisions: Decisions
  notices: Message[]
  suspectedCodes: SuspectedCode[]
  /** Walks the file again for the table's cells as they were typed. A MAT file has none. */
  writtenRows?: () => Iterable<Cell[]>
}

type Progress = (fraction: number) => void

const PROGRESS_STEP = 0.02
const MARKUP = /^\s*<(\?xml|!doctype|html|head|meta|style|table|body|div)\b/i
const JSON_TEXT = /^\s*(\[\s*)?\{\s*"[^"]*"\s*:|^\s*\[\s*\[/

/** Throws an AppError for a file that is wrong or ambiguous. */
export async function readTable(
  bytes: Uint8Array,
  options: ReadOptions,
  onProgress?: Progress,
): Promise<Reading> {
  const reading = await tryReadTable(bytes, options, onProgress)
  if ('obstacle' in reading) throw new AppError(reading.obstacle.message)
  return reading
}

/** For the import dialog: gives the obstacle instead of throwing, unless no format fits the file at all. */
export async function tryReadTable(
  bytes: Uint8Array,
  options: ReadOptions,
  onProgress?: Progress,
): Promise<Reading | { obstacle: Obstacle }> {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
  const decisions: Decisions = { format: formatOf(buffer) }
  const report: Report = { options, decisions, notices: [], onProgress: inSteps(onProgress) }
  try {
    const tables = decisions.format.startsWith('mat')
      ? await readMat(buffer, report)
      : { ...tableOfGrid(await openGrid(buffer, report), report), testTable: null, outputs: [] }
    const suspectedCodes = suspectCodes(tables.table.columns.filter(({ name }) => isNeeded(name, report)))
    const notices = [...report.notices, ...suspectedCodes.map(({ message }) => message)]
    // Progress ends here, though the written rows may be walked later.
    report.onProgress = () => {}
    onProgress?.(1)
    return { ...tables, hasHeader: Boolean(decisions.headerRow), decisions, notices, suspectedCodes }
  } catch (error) {
    if (!(error instanceof AppError)) throw error
    const { kind, ...message } = error.failure
    return { obstacle: { message, answers: error instanceof Ambiguity ? error.answers : [], decisions } }
  }
}

/** A text file may be walked more than once, and its progress must not go back. */
function inSteps(onProgress?: Progress): Progress {
  let reported = 0
  return (fraction) => {
    if (fraction >= reported + PROGRESS_STEP && fraction < 1) onProgress?.((reported = fraction))
  }
}

async function openGrid(bytes: Buffer, report: Report): Promise<Grid> {
  const { decisions } = report
  let workbook: Buffer | string = bytes
  if (decisions.format === 'text') {
    const encoding = (decisions.encoding = await chooseEncoding(bytes, report))
    const [{ text: start }] = decode(bytes, encoding)
    if (JSON_TEXT.test(start)) throw new AppError(readingMessages.jsonFile())
    if (!MARKUP.test(start)) return openDelimited(bytes, encoding, report)
    decisions.format = 'xls'
    workbook = Array.from(decode(bytes, encoding), ({ text }) => text).join('')
  }
  const { openWorkbook } = await import('./workbook.ts')
  return openWorkbook(workbook, report)
}

async function readMat(bytes: Buffer, report: Report): Promise<Joined> {
  const file =
    report.decisions.format === 'mat5'
      ? unlessDamaged(() => readMat5(bytes), readingMessages.damagedMat)
      : await (await import('./mat/v73.ts')).readMat73(bytes)
  report.onProgress(0.5)
  try {
    return joinVariables(file, report)
  } finally {
    file.close?.()
  }
}
