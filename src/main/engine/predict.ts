import type { Model } from '#shared/model.ts'
import type { Table } from '#shared/table.ts'
import { indices } from './columns.ts'
import { createEncoder, featureCount } from './encode.ts'
import { forward } from './forward.ts'

/** Rows are encoded a batch at a time, so a large table's features never exist whole. */
const BATCH_CELLS = 2 ** 18
const MIN_BATCH_ROWS = 2048

/**
 * The only path from a model to numbers: one array a target, in its own units, with a value for each of
 * `rows`. Columns match by name.
 */
export function predict(model: Model, table: Table, rows: Int32Array = indices(table.rows)): Float64Array[] {
  const encode = createEncoder(model.inputs, table)
  const features = featureCount(model.inputs)
  const batchRows = Math.max(MIN_BATCH_ROWS, Math.floor(BATCH_CELLS / features))
  const buffer = new Float64Array(Math.min(batchRows, rows.length) * features)
  const predicted = model.targets.map(() => new Float64Array(rows.length))

  for (let start = 0; start < rows.length; start += batchRows) {
    const batch = rows.subarray(start, start + batchRows)
    const x = buffer.subarray(0, batch.length * features)
    encode(batch, x)
    forward(model.network, x, batch.length).forEach((outputs, target) => {
      const { offset, scale } = model.targets[target]
      const values = predicted[target]
      for (let i = 0; i < batch.length; i++) values[start + i] = outputs[i] * scale + offset
    })
  }
  return predicted
}
