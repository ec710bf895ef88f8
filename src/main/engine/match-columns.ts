import { AppError } from '#shared/errors.ts'
import { predictionMessages } from '#shared/locales/prediction.ts'
import type { Model, ModelInput } from '#shared/model.ts'
import { isNumeric, type Column, type Table } from '#shared/table.ts'
import type { Message } from '#shared/text.ts'

/** What matching needs to know of a file. */
export interface Heading {
  names: string[]
  /** False when the reader made the names up. */
  hasHeader: boolean
  /** The columns that the file marks as outputs. */
  outputs: string[]
  /** The last column of numbers, if there is one. */
  lastNumeric?: string
}

export interface Match {
  /** For each of the model's inputs, and each target that the file holds, the name of its column there. */
  columns: Map<string, string>
  notices: Message[]
}

/** By name. Only a file with no header matches by position, and only if its columns are as many. */
export function matchColumns(model: Model, heading: Heading): Match {
  const [inputs, targets] = [model.inputs, model.targets].map((list) => list.map(({ name }) => name))
  const present = new Set(heading.names)
  const absent = inputs.filter((name) => !present.has(name))
  const found = [...inputs, ...targets].filter((name) => present.has(name))
  const byName = { columns: new Map(found.map((name) => [name, name])), notices: [] }

  if (absent.length > 0 && model.series) throw new AppError(predictionMessages.seriesNeedsForecast())
  if (heading.hasHeader) {
    if (absent.length === 0) return byName
    throw new AppError(predictionMessages.inputsAbsent({ absent, present: heading.names }))
  }

  // Made-up names say only where a column stood, so they hold in a file that is laid out as training's was.
  // Remarks may follow the model's columns, but further numbers would mean that they have shifted.
  const last = heading.names.findLast((name) => found.includes(name))
  const isLaidOutAlike =
    absent.length === 0 &&
    found.length === inputs.length + targets.length &&
    (last === heading.names.at(-1) || last === heading.lastNumeric)
  if (isLaidOutAlike) return byName

  const outputs = heading.names.length === inputs.length ? [] : heading.outputs
  const others = heading.names.filter((name) => !outputs.includes(name))
  if (others.length !== inputs.length)
    throw new AppError(predictionMessages.countDoesNotFit({ columns: others.length, inputs }))
  const pairs = (names: string[], columns: string[]): [string, string][] =>
    names.length === columns.length ? names.map((name, index) => [name, columns[index]]) : []
  return {
    columns: new Map([...pairs(inputs, others), ...pairs(targets, outputs)]),
    notices: [predictionMessages.matchedByPosition({ inputs })],
  }
}

/** Whether these texts are, in order, values that the model met in training. */
export function couldBeRow({ inputs }: Model, texts: string[]): boolean {
  const fits = (input: ModelInput, text: string): boolean =>
    input.kind === 'category'
      ? input.levels.includes(text)
      : Number(text) >= input.min && Number(text) <= input.max
  return texts.length === inputs.length && inputs.every((input, index) => fits(input, texts[index]))
}

/** The matched columns, under the model's names and with its spelling of labels. */
export function matchedTable({ inputs }: Model, { columns }: Match, table: Table): Table {
  const byName = new Map(table.columns.map((column) => [column.name, column]))
  const levels = new Map(inputs.map((input) => [input.name, input.kind === 'category' ? input.levels : []]))
  return {
    rows: table.rows,
    columns: [...columns].map(([name, own]) =>
      respell({ ...(byName.get(own) as Column), name }, levels.get(name) ?? []),
    ),
  }
}

/** Programs rewrite the label 01 as 1, and 1 as 1.0. Each means the one known label of that value. */
function respell(column: Column, known: (string | null)[]): Column {
  if (isNumeric(column)) return column
  const labels = known.filter((label) => label !== null).filter((label) => Number.isFinite(Number(label)))
  const spellings = Map.groupBy(labels, Number)
  const levels = column.levels.map((level) => {
    const same = spellings.get(Number(level))
    return same?.length === 1 && Math.abs(Number(level)) <= Number.MAX_SAFE_INTEGER ? same[0] : level
  })
  return { ...column, levels }
}
