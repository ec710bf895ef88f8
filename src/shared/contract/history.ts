import * as z from 'zod/mini'
import { historyQuerySchema, selectionSchema, type HistoryPage } from '../history.ts'
import { id, nothing, takes } from './define.ts'

const annotation = z.object({
  id,
  name: z.optional(z.string()),
  note: z.optional(z.string()),
  starred: z.optional(z.boolean()),
})
export type Annotation = z.infer<typeof annotation>

export const historyCalls = {
  'history.page': takes(historyQuerySchema).returns<HistoryPage>(),
  /** The datasets that have been trained on, deleted ones too. */
  'history.datasets': takes(nothing).returns<{ hash: string; name: string }[]>(),
  /** What a deletion would touch that the user should be asked about. */
  'history.atStake': takes(selectionSchema).returns<{ runs: number; models: number; training: number }>(),
  /**
   * Stops the experiments that are training, and answers with the deleted runs, for `history.restore`.
   * Final models stay unless `withModels` is set.
   */
  'history.delete': takes(z.extend(selectionSchema, { withModels: z.optional(z.boolean()) })).returns<
    number[]
  >(),
  'history.restore': takes(z.array(id)).returns(),
  'experiments.annotate': takes(annotation).returns(),
  'runs.annotate': takes(annotation).returns(),
}
