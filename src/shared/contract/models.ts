import * as z from 'zod/mini'
import { EXPORT_FORMATS } from '../model-file.ts'
import { LEVEL, OUTPUT_FORMATS } from '../prediction.ts'
import type {
  Dependence,
  Importance,
  Prediction,
  PredictionPreview,
  PredictionReport,
} from '../prediction.ts'
import { readOptionsSchema } from '../reading.ts'
import type { Run } from '../records.ts'
import { METHODS } from '../settings.ts'
import type { ModelDetails, ModelSummary, StoredModel } from '../stored-models.ts'
import { LANGUAGES } from '../text.ts'
import { id, takes } from './define.ts'
import { chosenFile, tableSource } from './files.ts'

const storedModel = z.union([z.object({ run: id }), z.object({ imported: id })])

/** A stored model, or an exported one that is used where it lies. */
export const modelSource = z.union([storedModel, z.object({ file: chosenFile })])
export type ModelSource = z.infer<typeof modelSource>

export const intervalLevel = z.number().check(z.gte(LEVEL.min), z.lte(LEVEL.max))

export const modelCalls = {
  /** Queues a run on all rows. It is waited for and cancelled through its experiment. */
  'models.finalize': takes(
    z.object({ experiment: id, method: z.enum(METHODS), threads: z.optional(id) }),
  ).returns<Run>(),
  /** `ready` picks the final and imported models, or else those of single runs. */
  'models.list': takes(
    z.object({ ready: z.boolean(), search: z.string(), offset: z.int().check(z.gte(0)), limit: id }),
  ).returns<{ total: number; models: ModelSummary[] }>(),
  'models.get': takes(storedModel).returns<ModelDetails>(),
  'models.import': takes(chosenFile).returns<StoredModel>(),
  'models.deleteImported': takes(id).returns(),
  'models.export': takes(
    z.object({
      model: modelSource,
      format: z.enum(EXPORT_FORMATS),
      file: chosenFile,
      language: z.optional(z.enum(LANGUAGES)),
    }),
  ).returns(),
}

const table = z.object({
  model: modelSource,
  source: tableSource,
  options: readOptionsSchema,
  level: intervalLevel,
})

export const predictionCalls = {
  /** `cells` follow the model's inputs. */
  'models.predictRow': takes(
    z.object({
      model: storedModel,
      cells: z.array(z.nullable(z.union([z.number(), z.string()]))),
      level: intervalLevel,
    }),
  ).returns<Prediction>(),
  'models.previewPrediction': takes(table).returns<PredictionPreview>(),
  /** The table's own columns and the predictions go to `output` or, without one, may be returned as CSV. */
  'models.predict': takes(
    z.extend(table, {
      output: z.optional(chosenFile),
      /** By default, as the output's name ends. */
      format: z.optional(z.enum(OUTPUT_FORMATS)),
      language: z.optional(z.enum(LANGUAGES)),
      returns: z.optional(z.enum(['values', 'csv'])),
    }),
  ).returns<PredictionReport>(),
  /** Of a run. A final model has no test rows, so its experiment's runs stand in for it. */
  'models.importance': takes(id).returns<Importance>(),
  /** Without the training rows to average over, the other inputs are held at typical values. */
  'models.dependence': takes(z.object({ model: storedModel, inputs: z.array(z.string()) })).returns<{
    isAveraged: boolean
    curves: Dependence[]
  }>(),
}
