import type { Model } from '#shared/model.ts'
import { isNumeric, type Column, type Table } from '#shared/table.ts'
import { indices, pick } from './columns.ts'
import { featureCount } from './encode.ts'
import { computeMetrics } from './metrics.ts'
import { predict } from './predict.ts'
import type { Random } from './random.ts'

export function pickRows({ columns }: Table, rows: Int32Array): Table {
  return { rows: rows.length, columns: columns.map((column) => pickCells(column, rows)) }
}

function pickCells(column: Column, rows: Int32Array): Column {
  return isNumeric(column)
    ? { ...column, values: pick(column.values, rows) }
    : { ...column, codes: rows.map((row) => column.codes[row]) }
}

/** The work of predicting one row, in multiplications; an activation and an encoding cost about ten. */
export function rowCost({ inputs, targets, network }: Model): number {
  const features = featureCount(inputs)
  return (features + targets.length + 10) * network.biases.length + (targets.length + 10) * features
}

/**
 * How much each target's RMSE grows when one input's cells trade rows, which cuts its tie to the target and
 * keeps its distribution. Returns one array a target, with one value an input.
 */
export function permutationImportance(
  model: Model,
  table: Table,
  actual: Float64Array[],
  { shuffles, random, onInput }: { shuffles: number; random: Random; onInput?(index: number): void },
): Float64Array[] {
  const errors = (columns: Column[]): number[] =>
    predict(model, { rows: table.rows, columns }).map(
      (predicted, target) => computeMetrics(actual[target], predicted).rmse ?? NaN,
    )
  const baseline = errors(table.columns)
  const increase = actual.map(() => new Float64Array(model.inputs.length))
  const order = indices(table.rows)

  model.inputs.forEach(({ name }, input) => {
    const place = table.columns.findIndex((column) => column.name === name)
    for (let round = 0; round < shuffles; round++) {
      const shuffled = table.columns.with(place, pickCells(table.columns[place], random.shuffle(order)))
      errors(shuffled).forEach(
        (rmse, target) => (increase[target][input] += (rmse - baseline[target]) / shuffles),
      )
    }
    onInput?.(input)
  })
  return increase
}
