// Tables cross to and from the store in batches of columns, so that no one message stalls the window.
import { hashTable, summariseColumn } from '#main/tables/summarise.ts'
import type { Dataset, DatasetContent } from '#shared/records.ts'
import type { Column, Table } from '#shared/table.ts'
import type { Message } from '#shared/text.ts'
import type { Remote } from './protocol.ts'

const CELLS_PER_BATCH = 500_000

export interface TableReader {
  readColumns(dataset: number, names: string[]): Column[]
}

export interface TableWriter {
  findDataset(hash: string): number | undefined
  insertDraft(name: string, content: DatasetContent): number
  insertColumns(draft: number, columns: Column[]): void
  publishDraft(draft: number, hash: string): number
}

/** Loads the named columns, or all, in the dataset's order. Names that it lacks are passed over. */
export async function loadTable(
  host: Remote<TableReader>,
  dataset: Dataset,
  names?: string[],
): Promise<Table> {
  const wanted = names && new Set(names)
  const present = dataset.columns.map(({ name }) => name).filter((name) => wanted?.has(name) ?? true)
  const columns: Column[][] = []
  for (const batch of inBatches(present, dataset.rows))
    columns.push(await host.readColumns(dataset.id, batch))
  return { rows: dataset.rows, columns: columns.flat() }
}

export function describeTable(table: Table, outputs: string[] = [], notices: Message[] = []): DatasetContent {
  return {
    hash: hashTable(table),
    rows: table.rows,
    columns: table.columns.map(summariseColumn),
    outputs,
    notices,
  }
}

/** Returns the dataset's id. Content that is already stored is reused. */
export async function storeTable(
  host: Remote<TableWriter>,
  name: string,
  table: Table,
  content: DatasetContent,
): Promise<number> {
  const stored = await host.findDataset(content.hash)
  if (stored !== undefined) return stored
  const draft = await host.insertDraft(name, content)
  for (const batch of inBatches(table.columns, table.rows)) await host.insertColumns(draft, batch)
  return host.publishDraft(draft, content.hash)
}

function* inBatches<Item>(columns: Item[], rows: number): Generator<Item[]> {
  const size = Math.ceil(CELLS_PER_BATCH / rows)
  for (let start = 0; start < columns.length; start += size) yield columns.slice(start, start + size)
}
