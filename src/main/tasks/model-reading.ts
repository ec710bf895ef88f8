import { couldBeRow, matchColumns, matchedTable } from '#main/engine/match-columns.ts'
import { textOf } from '#main/tables/grid.ts'
import { readTable, type Reading } from '#main/tables/read.ts'
import { predictionMessages } from '#shared/locales/prediction.ts'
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
    return readTable(
      bytes,
      { ...withMissingCodes(chosen, model), needed, kinds: [...(chosen.kinds ?? []), ...kinds] },
      host.progress,
    )
  }

  let reading = await read(options, labelled)
  const correction = reading.decisions.variables
    ? orientationFor(model, reading)
    : headerRowFor(model, reading)
  const corrected = { ...correction, ...options }
  if (Object.keys(correction).some((name) => !(name in options))) reading = await read(corrected, labelled)

  // A MAT file has no header, but its variables have names, which count if the model knows any of them.
  const { variables, samplesIn = 'rows', testVariables } = reading.decisions
  const names = namesOf(reading)
  const hasHeader = variables ? namesAnInput(model, names) : reading.hasHeader
  const lastNumeric = reading.table.columns.findLast(({ kind }) => kind === 'number')?.name
  const match = matchColumns(model, { names, hasHeader, outputs: reading.outputs, lastNumeric })
  const labelColumns = labelled.map((name) => match.columns.get(name) ?? name)
  if (labelColumns.some((name, index) => name !== labelled[index]))
    reading = await read(corrected, labelColumns)

  const taken = variables
    ? [predictionMessages.variablesPredicted({ variables, samplesIn, testVariables })]
    : []
  return {
    reading,
    table: matchedTable(model, match, reading.table),
    notices: [...reading.notices, ...taken, ...match.notices],
  }
}

export function withMissingCodes(options: ReadOptions, { missingCodes = [] }: Model): ReadOptions {
  return { ...options, missing: [...(options.missing ?? []), ...missingCodes] }
}

export function namesOf({ table }: Reading): string[] {
  return table.columns.map(({ name }) => name)
}

function namesAnInput({ inputs }: Model, names: string[]): boolean {
  const present = new Set(names)
  return inputs.some(({ name }) => present.has(name))
}

/** Names that are numbers pass for data, and a row of labels for a header. The model can tell them apart. */
function headerRowFor(model: Model, reading: Reading): ReadOptions {
  if (reading.hasHeader) {
    const names = namesOf(reading)
    return !namesAnInput(model, names) && couldBeRow(model, names) ? { headerRow: 0 } : {}
  }
  const [firstRow] = reading.writtenRows?.() ?? []
  const cells = new Set(firstRow?.map(textOf))
  const isHeader = model.inputs.every(({ name }) => cells.has(name)) && !couldBeRow(model, [...cells])
  return isHeader ? { headerRow: 1 } : {}
}

/** Samples are guessed to run along a matrix's longer side, which is wrong for a few samples of many inputs. */
function orientationFor({ inputs }: Model, { table, decisions }: Reading): ReadOptions {
  const isTurned =
    decisions.variables?.length === 1 && table.rows === inputs.length && table.columns.length < inputs.length
  return isTurned ? { samplesIn: decisions.samplesIn === 'rows' ? 'columns' : 'rows' } : {}
}
