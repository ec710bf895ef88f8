import { writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { tableOfRow } from '#main/engine/cells.ts'
import { previewOf } from '#main/engine/prediction-preview.ts'
import { predictTable } from '#main/engine/prediction.ts'
import { writeBeside } from '#main/tables/write.ts'
import { explainFileError } from '#shared/file-errors.ts'
import { describeFlags, predictionColumns } from '#shared/locales/prediction.ts'
import type { ModelFile } from '#shared/model-file.ts'
import type { OutputFormat, Prediction, PredictionPreview, PredictionReport } from '#shared/prediction.ts'
import type { Cell, Column } from '#shared/table.ts'
import type { Language } from '#shared/text.ts'
import { namesOf, readForModel } from './model-reading.ts'
import type { ProgressHost, Remote } from './protocol.ts'
import type { ReadRequest } from './reading.ts'

export interface PredictRequest extends ReadRequest {
  file: ModelFile
  level: number
}

export function predictRow({
  file,
  cells,
  level,
}: {
  file: ModelFile
  cells: Cell[]
  level: number
}): Prediction {
  return predictTable(file, tableOfRow(file.model.inputs, cells), level)
}

export async function previewPrediction(
  request: PredictRequest,
  host: Remote<ProgressHost>,
): Promise<PredictionPreview> {
  const { table, notices } = await readForModel(request.file.model, request, host)
  const prediction = predictTable(request.file, table, request.level)
  return { ...previewOf(request.file.model, table, prediction), notices: [...notices, ...prediction.notices] }
}

/** Every row's figures. They are written or returned, or both, as the request says. */
export async function predictInFull(
  request: PredictRequest & {
    output: { format: OutputFormat; language: Language; path: string | null } | null
    withValues: boolean
  },
  host: Remote<ProgressHost>,
): Promise<PredictionReport> {
  const { file, level, output, withValues } = request
  const { reading, table, notices } = await readForModel(file.model, request, host)
  const prediction = predictTable(file, table, level)
  let bytes =
    output &&
    (await writeBeside(reading, addedColumns(prediction, namesOf(reading), output.language), output.format))
  if (bytes && output?.path) {
    const { path } = output
    await writeFile(path, bytes, { flush: true }).catch((error: unknown) =>
      Promise.reject(explainFileError(error, dirname(path))),
    )
    bytes = null
  }
  return {
    rows: table.rows,
    flagCounts: prediction.flags.counts,
    scores: prediction.scores,
    notices: [...notices, ...prediction.notices],
    values: withValues ? prediction : null,
    bytes,
  }
}

/** A name that the file uses already, as an earlier prediction's does, gets a number. */
function addedColumns(
  { targets, predicted, interval, flags }: Prediction,
  ownNames: string[],
  language: Language,
): Column[] {
  const taken = new Set(ownNames)
  const free = (wanted: string): string => {
    let name = wanted
    for (let copy = 2; taken.has(name); copy++) name = `${wanted}_${copy}`
    taken.add(name)
    return name
  }
  const numbers = (name: string, values: Float64Array): Column => ({
    name: free(name),
    kind: 'number',
    values,
  })
  const figures = targets.flatMap((target, index) => [
    numbers(predictionColumns.predicted(target)[language], predicted[index]),
    ...(['lower', 'upper'] as const).flatMap((side) =>
      interval
        ? numbers(predictionColumns[side](target, interval.level)[language], interval[side][index])
        : [],
    ),
  ])
  const levels = flags.distinct.map((row) => describeFlags(row, language))
  return [
    ...figures,
    { name: free(predictionColumns.flags[language]), kind: 'text', codes: flags.codes, levels },
  ]
}
