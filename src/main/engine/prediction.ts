import type { ModelFile } from '#shared/model-file.ts'
import type { Prediction, Score } from '#shared/prediction.ts'
import { isNumeric, type Table } from '#shared/table.ts'
import { indices, pick } from './columns.ts'
import { flagRows } from './flags.ts'
import { intervalWidths } from './intervals.ts'
import { computeMetrics } from './metrics.ts'
import { predict } from './predict.ts'

/** A prediction for every row, with all that says how far to trust it. */
export function predictTable({ model, assessment }: ModelFile, table: Table, level: number): Prediction {
  const targets = model.targets.map(({ name }) => name)
  const predicted = predict(model, table)
  const flags = flagRows(model.inputs, table)
  const { halfWidths, notices } = intervalWidths(assessment, level)
  const bound = (widths: number[], sign: number): Float64Array[] =>
    predicted.map((values, target) => shifted(values, sign * widths[target]))

  const scores = targets.flatMap((target, index): Score[] => {
    const known = knownValues(table, target)
    if (known.rows.length === 0) return []
    const guesses = pick(predicted[index], known.rows)
    const coverage = halfWidths && shareWithin(known.values, guesses, halfWidths[index])
    return [{ target, rows: known.rows.length, metrics: computeMetrics(known.values, guesses), coverage }]
  })
  return {
    targets,
    predicted,
    interval: halfWidths && { level, halfWidths, lower: bound(halfWidths, -1), upper: bound(halfWidths, 1) },
    flags,
    scores,
    notices,
  }
}

/** The rows where the table has a value for a target. One that is full of "?" has none. */
export function knownValues(table: Table, target: string): { rows: Int32Array; values: Float64Array } {
  const column = table.columns.find(({ name }) => name === target)
  const all = column && isNumeric(column) ? column.values : new Float64Array()
  const rows = indices(all.length, (row) => !Number.isNaN(all[row]))
  return { rows, values: pick(all, rows) }
}

function shifted(values: Float64Array, by: number): Float64Array {
  const result = new Float64Array(values.length)
  for (let row = 0; row < values.length; row++) result[row] = values[row] + by
  return result
}

function shareWithin(actual: Float64Array, predicted: Float64Array, halfWidth: number): number {
  let inside = 0
  for (let row = 0; row < actual.length; row++)
    if (Math.abs(actual[row] - predicted[row]) <= halfWidth) inside++
  return inside / actual.length
}
