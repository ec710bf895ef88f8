import * as z from 'zod/mini'
import { EXPORT_FORMATS } from '../model-file.ts'
import { LEVEL } from '../prediction.ts'
import type { Run } from '../records.ts'
import { METHODS } from '../settings.ts'
import type { ModelDetails, ModelSummary, StoredModel } from '../stored-models.ts'
import { id, takes } from './define.ts'
import { chosenFile } from './files.ts'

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
    z.object({ model: modelSource, format: z.enum(EXPORT_FORMATS), file: chosenFile }),
  ).returns(),
}
