import { stat } from 'node:fs/promises'
import { tryReadTable, type Reading } from '#main/tables/read.ts'
import { summariseColumn } from '#main/tables/summarise.ts'
import type { Preview } from '#shared/contract/datasets.ts'
import type { Obstacle } from '#shared/reading.ts'
import { cellAt } from '#shared/table.ts'
import { progressBetween, type ProgressHost, type Remote } from './protocol.ts'
import { readSource, sourceBytes, type ReadRequest } from './reading.ts'
import { describeTable, stageTable, type StagedDataset, type TableWriter } from './stored-tables.ts'

const PREVIEW = { cells: 10_000, fewestRows: 5, mostRows: 100 }
const KEEP_PREVIEWED_MS = 120_000

/** The job that previews a file usually imports it next, so it keeps the table for a while. */
let previewed: { key: string; reading: Reading; expiry: NodeJS.Timeout } | undefined

function forgetPreviewed(): void {
  clearTimeout(previewed?.expiry)
  previewed = undefined
}

/** Differs once the file has been saved again. */
async function keyOf({ source, options }: ReadRequest): Promise<string> {
  const file = 'path' in source ? await stat(source.path).catch(() => null) : null
  return JSON.stringify([source, Object.entries(options).sort(), file?.size, file?.mtimeMs, file?.ctimeMs])
}

export async function previewSource(
  request: ReadRequest,
  host: Remote<ProgressHost>,
): Promise<Preview | { obstacle: Obstacle }> {
  forgetPreviewed()
  const key = await keyOf(request)
  const reading = await tryReadTable(await sourceBytes(request.source), request.options, host.progress)
  if ('obstacle' in reading) return reading
  previewed = { key, reading, expiry: setTimeout(forgetPreviewed, KEEP_PREVIEWED_MS).unref() }

  const { table, testTable, outputs, hasHeader, decisions, notices, suspectedCodes } = reading
  const affordable = Math.max(PREVIEW.fewestRows, Math.floor(PREVIEW.cells / table.columns.length))
  const length = Math.min(table.rows, PREVIEW.mostRows, affordable)
  return {
    rows: table.rows,
    testRows: testTable?.rows ?? null,
    columns: table.columns.map(summariseColumn),
    cells: table.columns.map((column) => Array.from({ length }, (_, row) => cellAt(column, row))),
    ...{ outputs, hasHeader, decisions, suspectedCodes },
    notices: notices.filter((notice) => !suspectedCodes.some(({ message }) => message === notice)),
  }
}

/** Reads a source, unless this job has just previewed the very same one. */
async function takeReading(request: ReadRequest, host: Remote<ProgressHost>): Promise<Reading> {
  const reading = previewed?.key === (await keyOf(request)) ? previewed?.reading : undefined
  forgetPreviewed()
  return reading ?? readSource(request, host)
}

export interface ImportRequest extends ReadRequest {
  name: string
  /** Suspected codes for missing that the user says are real values. */
  dismissed: number[]
}

export async function importSource(
  { name, dismissed, ...request }: ImportRequest,
  host: Remote<ProgressHost & TableWriter>,
): Promise<StagedDataset> {
  const reading = await takeReading(request, { progress: progressBetween(host, 0, 0.5) })
  const { table, testTable, outputs, decisions, suspectedCodes } = reading
  const settled = suspectedCodes.filter(({ value }) => dismissed.includes(value))
  const notices = reading.notices.filter((notice) => !settled.some(({ message }) => message === notice))
  const testName = `${name} (${decisions.testVariables?.join(', ')})`
  return {
    testTable: testTable && (await stageTable(host, testName, testTable, describeTable(testTable, outputs))),
    table: await stageTable(
      host,
      name,
      table,
      { ...describeTable(table, outputs, notices), missingCodes: request.options.missing },
      progressBetween(host, 0.5, 1),
    ),
  }
}
