import { mean } from '#shared/descriptive.ts'
import type { Model, ModelInput } from '#shared/model.ts'
import type { Dependence } from '#shared/prediction.ts'
import type { Cell, Table } from '#shared/table.ts'
import { columnOfCells } from './cells.ts'
import { predict } from './predict.ts'

export const CURVE_POINTS = 41
const MOST_LABELS = 30

/** The mean prediction over the rows of `table` as one input sweeps its training range, or its labels. */
export function partialDependence(model: Model, input: ModelInput, table: Table): Dependence {
  const values = sweepOf(input)
  const others = table.columns.filter(({ name }) => name !== input.name)
  const means = values.map((value) => {
    const columns = [...others, columnOfCells(input, new Array<Cell>(table.rows).fill(value))]
    return predict(model, { rows: table.rows, columns }).map(mean)
  })
  const predicted = model.targets.map((_, target) => Float64Array.from(means, (point) => point[target]))
  return { input: input.name, values, predicted }
}

function sweepOf(input: ModelInput): Cell[] {
  if (input.kind === 'category') return input.levels.slice(0, MOST_LABELS)
  const { min, max } = input
  return Array.from({ length: min === max ? 1 : CURVE_POINTS }, (_, point) => {
    const share = point / (CURVE_POINTS - 1)
    return min * (1 - share) + max * share
  })
}
