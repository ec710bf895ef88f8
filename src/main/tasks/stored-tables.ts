// Tables cross to and from the store in small batches, so that no one message stalls the window.
import { hashTable, summariseColumn } from '#main/tables/summarise.ts'
import { BLOCK_ROWS, blankColumn, blockCount, cutBlock, pasteBlock } from '#shared/cell-blocks.ts'
import type { Block, BlockAddress } from '#shared/cell-blocks.ts'
import type { Dataset, DatasetContent } from '#shared/records.ts'
import type { Table } from '#shared/table.ts'
import type { Message } from '#shared/text.ts'
import type { Remote } from './protocol.ts'

const BYTES_PER_BATCH = 2_000_000
/** What a block costs beside its cells, counted as bytes. It keeps batches of tiny blocks short too. */
const BLOCK_OVERHEAD = 4000

type Progress = (fraction: number) => unknown

export interface TableReader {
  readBlocks(dataset: number, addresses: BlockAddress[]): Block[]
}

export interface TableWriter {
  findDataset(hash: string): number | undefined
  insertDraft(name: string, content: DatasetContent): number
  insertBlocks(draft: number, blocks: Block[]): void
}

/** A table whose cells are all in the store: in a hidden draft, or in a dataset that already had them. */
export interface StagedTable {
  id: number
  content: DatasetContent
}

export interface StagedDataset {
  table: StagedTable
  testTable: StagedTable | null
}

/** Loads the named columns, or all, in the dataset's order. Names that it lacks are passed over. */
export async function loadTable(
  host: Remote<TableReader>,
  dataset: Dataset,
  names?: string[],
  onProgress?: Progress,
): Promise<Table> {
  const { id, rows } = dataset
  const wanted = names && new Set(names)
  const columns = new Map(
    dataset.columns.flatMap((summary, position) =>
      (wanted?.has(summary.name) ?? true) ? [[position, blankColumn(summary, rows)] as const] : [],
    ),
  )
  const addresses = addressesOf([...columns.keys()], rows)
  const typicalBlock = Math.min(rows, BLOCK_ROWS) * Float64Array.BYTES_PER_ELEMENT + BLOCK_OVERHEAD
  // Free text can make a block any size, so it travels alone.
  const sizeOf = ({ column }: BlockAddress): number =>
    dataset.columns[column].kind === 'text' ? BYTES_PER_BATCH : typicalBlock
  let loaded = 0
  for (const batch of inBatches(addresses, sizeOf)) {
    for (const block of await host.readBlocks(id, batch)) {
      const column = columns.get(block.column)
      if (column) pasteBlock(column, block)
    }
    loaded += batch.length
    onProgress?.(loaded / addresses.length)
  }
  return { rows, columns: [...columns.values()] }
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

/** Content that is already stored is not sent again. */
export async function stageTable(
  host: Remote<TableWriter>,
  name: string,
  table: Table,
  content: DatasetContent,
  onProgress?: Progress,
): Promise<StagedTable> {
  const twin = await host.findDataset(content.hash)
  if (twin !== undefined) return { id: twin, content }
  const id = await host.insertDraft(name, content)
  const addresses = addressesOf([...table.columns.keys()], table.rows)
  const blocks = addresses.values().map((address) => cutBlock(table.columns[address.column], address))
  const sizeOf = ({ cells, labels }: Block): number => cells.length + (labels?.length ?? 0) + BLOCK_OVERHEAD
  let stored = 0
  for (const batch of inBatches(blocks, sizeOf)) {
    await host.insertBlocks(id, batch)
    stored += batch.length
    onProgress?.(stored / addresses.length)
  }
  return { id, content }
}

function addressesOf(positions: number[], rows: number): BlockAddress[] {
  return positions.flatMap((column) =>
    Array.from({ length: blockCount(rows) }, (_, part) => ({ column, part })),
  )
}

function* inBatches<Item>(items: Iterable<Item>, sizeOf: (item: Item) => number): Generator<Item[]> {
  let batch: Item[] = []
  let bytes = 0
  for (const item of items) {
    batch.push(item)
    bytes += sizeOf(item)
    if (bytes < BYTES_PER_BATCH) continue
    yield batch
    batch = []
    bytes = 0
  }
  if (batch.length > 0) yield batch
}
