import { couldBeRow, matchColumns, matchedTable } from '#main/engine/match-columns.ts'
import { textOf } from '#main/tables/grid.ts'
import { readTable, type Reading } from '#main/tables/read.ts'
import type { Model } from '#shared/model.ts'
import type { ReadOptions } from '#shared/reading.ts'
import type { ColumnKind, Table } from '#shared/table.ts'
import type { Message } from '#shared/text.ts'
import type { ProgressHost, Remote } from './protocol.ts'
import { sourceBytes, type ReadRequest } from './reading.ts'

export interface ModelReading {
  reading: Reading
  /** The model's inputs, and those of its targets that the file holds, under the model's names. */
  table: Table
  notices: Message[]
}

/** Reads a table with what the model knows of it: which columns count, and which of them hold labels. */
export async function readForModel(
  model: Model,
  { source, options }: ReadRequest,
  host: Remote<ProgressHost>,
): Promise<ModelReading> {
  const bytes = await sourceBytes(source)
  const needed = [...model.inputs, ...model.targets].map(({ name }) => name)
  const labelled = model.inputs.filter(({ kind }) => kind === 'category').map(({ name }) => name)
  const read = (chosen: ReadOptions, labelColumns: string[]): Promise<Reading> => {
    const kinds = labelColumns.map((name): [string, ColumnKind] => [name, 'category'])
    return readTable(bytes, { ...chosen, needed, kinds: [...(chosen.kinds ?? []), ...kinds] }, host.progress)
  }

  let reading = await read(options, labelled)
  const headerRow = options.headerRow ?? correctedHeaderRow(model, reading)
  if (headerRow !== options.headerRow) reading = await read({ ...options, headerRow }, labelled)

  const match = matchColumns(model, { ...reading, names: namesOf(reading) })
  const labelColumns = labelled.map((name) => match.columns.get(name) ?? name)
  if (labelColumns.some((name, index) => name !== labelled[index]))
    reading = await read({ ...options, headerRow }, labelColumns)
  return {
    reading,
    table: matchedTable(model, match, reading.table),
    notices: [...reading.notices, ...match.notices],
  }
}

export function namesOf({ table }: Reading): string[] {
  return table.columns.map(({ name }) => name)
}

/** Names that are numbers pass for data, and a row of labels for a header. The model can tell them apart. */
function correctedHeaderRow(model: Model, reading: Reading): number | undefined {
  const inputs = model.inputs.map(({ name }) => name)
  if (reading.hasHeader) {
    const names = namesOf(reading)
    return !inputs.some((name) => names.includes(name)) && couldBeRow(model, names) ? 0 : undefined
  }
  const [firstRow] = reading.writtenRows?.() ?? []
  const cells = new Set(firstRow?.map(textOf))
  return inputs.every((name) => cells.has(name)) && !couldBeRow(model, [...cells]) ? 1 : undefined
}
