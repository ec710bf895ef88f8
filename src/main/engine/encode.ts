import { signedLog, type CategoryInput, type ModelInput, type NumberInput } from '#shared/model.ts'
import type { Column, Table } from '#shared/table.ts'
import { asLabels, asNumbers, findColumns } from './columns.ts'

/** Writes the features of some rows into `x`, column-major. */
type Encoder = (rows: Int32Array, x: Float64Array) => void

export function featureCount(inputs: ModelInput[]): number {
  return inputs.reduce((sum, input) => sum + (input.kind === 'number' ? 1 : input.levels.length), 0)
}

/** Turns cells into features, in the same way for training and for prediction. Columns match by name. */
export function createEncoder(inputs: ModelInput[], table: Table): Encoder {
  const names = inputs.map(({ name }) => name)
  const parts = findColumns(table, names).map((column, index) => {
    const input = inputs[index]
    const encode = input.kind === 'number' ? numberEncoder(input, column) : categoryEncoder(input, column)
    return { encode, width: featureCount([input]) }
  })
  return (rows, x) => {
    let at = 0
    for (const { encode, width } of parts) encode(rows, x.subarray(at, (at += width * rows.length)))
  }
}

function numberEncoder(input: NumberInput, column: Column): Encoder {
  const { values } = asNumbers(column)
  return (rows, x) => encodeNumbers(input, values, rows, x)
}

/** Three plain passes run several times faster than one that branches on every cell. */
function encodeNumbers(input: NumberInput, values: Float64Array, rows: Int32Array, x: Float64Array): void {
  const { fill, log, offset, scale } = input
  for (let i = 0; i < rows.length; i++) {
    x[i] = values[rows[i]]
    if (Number.isNaN(x[i])) x[i] = fill
  }
  for (let i = 0; log && i < x.length; i++) x[i] = signedLog(x[i], log)
  for (let i = 0; i < x.length; i++) x[i] = (x[i] - offset) * scale
}

function categoryEncoder(input: CategoryInput, column: Column): Encoder {
  const { codes, levels } = asLabels(column, input.levels)
  const places = new Map(input.levels.map((level, feature) => [level, feature]))
  // Shifted by one, so that a missing cell's code of -1 finds its level too.
  const featureOfCode = Int32Array.from([null, ...levels], (level) => places.get(level) ?? -1)
  return (rows, x) => {
    x.fill(0)
    for (let i = 0; i < rows.length; i++) {
      const feature = featureOfCode[codes[rows[i]] + 1]
      if (feature >= 0) x[feature * rows.length + i] = 1
    }
  }
}
