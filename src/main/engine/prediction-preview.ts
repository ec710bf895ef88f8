import type { Model } from '#shared/model.ts'
import type { PredictedRow, Prediction, PredictionPreview } from '#shared/prediction.ts'
import { spreadOver } from '#shared/stored-models.ts'
import { cellAt, type Table } from '#shared/table.ts'
import { findColumns, indices, pick } from './columns.ts'
import { knownValues } from './prediction.ts'

/** What crosses to the page in a few milliseconds. Metrics and saved files cover every row. */
const SHOWN = { rows: 1000, inputs: 12, points: 5000 }

export function previewOf(
  model: Model,
  table: Table,
  prediction: Prediction,
): Omit<PredictionPreview, 'notices'> {
  const { targets, predicted, interval, flags } = prediction
  const inputs = model.inputs.slice(0, SHOWN.inputs).map(({ name }) => name)
  const inputColumns = findColumns(table, inputs)
  const scoredColumns = findColumns(
    table,
    prediction.scores.map(({ target }) => target),
  )
  const describe = (row: number): PredictedRow => ({
    number: row + 1,
    cells: inputColumns.map((column) => cellAt(column, row)),
    actual: scoredColumns.map((column) => cellAt(column, row)),
    predicted: predicted.map((values) => values[row]),
    flags: flags.distinct[flags.codes[row]] ?? null,
  })
  const flagged = indices(table.rows, (row) => flags.codes[row] >= 0)

  const scores = prediction.scores.map((score) => {
    const known = knownValues(table, score.target)
    const drawn = spreadOver(indices(known.rows.length), Math.ceil(SHOWN.points / prediction.scores.length))
    const rows = drawn.map((place) => known.rows[place])
    return {
      ...score,
      rowNumbers: rows.map((row) => row + 1),
      actual: pick(known.values, drawn),
      predicted: pick(predicted[targets.indexOf(score.target)], rows),
    }
  })
  return {
    rows: table.rows,
    inputs,
    targets,
    interval: interval && { level: interval.level, halfWidths: interval.halfWidths },
    flagCounts: flags.counts,
    firstRows: Array.from(indices(Math.min(table.rows, SHOWN.rows)), describe),
    firstFlaggedRows: Array.from(flagged.subarray(0, SHOWN.rows), describe),
    scores,
  }
}
