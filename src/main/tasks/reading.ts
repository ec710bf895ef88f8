import { readFile } from 'node:fs/promises'
import { readTable, type Reading } from '#main/tables/read.ts'
import { explainFileError } from '#shared/file-errors.ts'
import type { ReadOptions } from '#shared/reading.ts'
import type { DatasetContent } from '#shared/records.ts'
import type { ProgressHost, Remote } from './protocol.ts'
import { describeTable, storeTable, type TableWriter } from './stored-tables.ts'

export type Source = { name: string } & ({ path: string } | { pasted: string })

export interface ReadRequest {
  source: Source
  options: ReadOptions
}

export async function readSource(
  { source, options }: ReadRequest,
  host: Remote<ProgressHost>,
): Promise<Reading> {
  const bytes =
    'pasted' in source
      ? Buffer.from(source.pasted)
      : await readFile(source.path).catch((error: unknown) =>
          Promise.reject(explainFileError(error, source.path)),
        )
  return readTable(bytes, options, host.progress)
}

export async function inspectSource(
  request: ReadRequest,
  host: Remote<ProgressHost>,
): Promise<DatasetContent> {
  const { table, outputs, notices } = await readSource(request, host)
  return describeTable(table, outputs, notices)
}

export async function importSource(
  request: ReadRequest,
  host: Remote<ProgressHost & TableWriter>,
): Promise<number> {
  const { table, outputs, notices } = await readSource(request, host)
  return storeTable(host, request.source.name, table, describeTable(table, outputs, notices))
}
