import { writeTable, type TableFormat } from '#main/tables/write.ts'
import { SIDE, type RunArtifacts, type Samples } from '#shared/records.ts'
import type { Column } from '#shared/table.ts'

export interface RunRows extends Pick<RunArtifacts, 'sides' | 'predicted'> {
  samples: Samples
  /** With folds: the one that tests each sample, from 1, or NaN where none does. */
  folds: Float64Array | null
  format: TableFormat
}

/** The headers are the same in every language, because other tools read them. */
export function writeRunRows({ samples, sides, predicted, folds, format }: RunRows): Promise<Uint8Array> {
  const { rowNumbers, targets, actual, timeline } = samples
  const numbers = (name: string, values: Float64Array): Column => ({ name, kind: 'number', values })
  const columns: Column[] = [numbers('row', Float64Array.from(rowNumbers))]
  if (timeline?.kind === 'date') {
    columns.push({
      name: 'time',
      kind: 'date',
      values: Float64Array.from(timeline.starts, (start) => timeline.times[start]),
    })
  }
  columns.push({ name: 'side', kind: 'category', codes: Int32Array.from(sides), levels: Object.keys(SIDE) })
  if (folds) columns.push(numbers('fold', folds))
  targets.forEach((target, i) =>
    columns.push(numbers(`actual ${target}`, actual[i]), numbers(`predicted ${target}`, predicted[i])),
  )
  return writeTable({ rows: sides.length, columns }, format)
}
