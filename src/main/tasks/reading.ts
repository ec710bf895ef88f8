import { createReadStream } from 'node:fs'
import { readFile, stat } from 'node:fs/promises'
import { buffer } from 'node:stream/consumers'
import { readTable, type Reading } from '#main/tables/read.ts'
import { AppError } from '#shared/errors.ts'
import { explainFileError } from '#shared/file-errors.ts'
import { readingMessages } from '#shared/locales/reading.ts'
import { LIMITS, type Inspection, type ReadOptions } from '#shared/reading.ts'
import type { ProgressHost, Remote } from './protocol.ts'
import { describeTable } from './stored-tables.ts'

export type Source = { name: string } & ({ path: string } | { pasted: string })

export interface ReadRequest {
  source: Source
  options: ReadOptions
}

/** Reads one byte past the limit at most, which is enough for the reader to refuse a pipe that has no size. */
export async function sourceBytes(source: Source): Promise<Uint8Array> {
  if ('pasted' in source) return Buffer.from(source.pasted)
  try {
    const stats = await stat(source.path)
    if (stats.size > LIMITS.bytes) throw new AppError(readingMessages.fileTooLarge())
    if (stats.isFile()) return await readFile(source.path)
    return await buffer(createReadStream(source.path, { end: LIMITS.bytes }))
  } catch (error) {
    throw error instanceof AppError ? error : explainFileError(error, source.path)
  }
}

export async function readSource(
  { source, options }: ReadRequest,
  host: Remote<ProgressHost>,
): Promise<Reading> {
  return readTable(await sourceBytes(source), options, host.progress)
}

export async function inspectSource(request: ReadRequest, host: Remote<ProgressHost>): Promise<Inspection> {
  const { table, outputs, notices, decisions } = await readSource(request, host)
  return { ...describeTable(table, outputs, notices), decisions }
}
