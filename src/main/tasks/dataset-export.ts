import { writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { writeTable, type TableFormat } from '#main/tables/write.ts'
import { explainFileError } from '#shared/file-errors.ts'
import type { Dataset } from '#shared/records.ts'
import { progressBetween, type ProgressHost, type Remote } from './protocol.ts'
import { loadTable, type TableReader } from './stored-tables.ts'

export async function exportDataset(
  { dataset, format, path }: { dataset: Dataset; format: TableFormat; path: string },
  host: Remote<TableReader & ProgressHost>,
): Promise<void> {
  const table = await loadTable(host, dataset, undefined, progressBetween(host, 0, 0.3))
  const bytes = await writeTable(table, format)
  await host.progress(0.9)
  try {
    await writeFile(path, bytes, { flush: true })
  } catch (error) {
    throw explainFileError(error, dirname(path))
  }
}
