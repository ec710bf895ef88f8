import * as z from 'zod/mini'
import type { Experiment, Run, RunArtifacts, Samples } from '../records.ts'
import { settingsRequestSchema } from '../settings-schema.ts'
import { id, nothing, takes } from './define.ts'

export const experimentCalls = {
  /** Checks the settings and queues the experiment; `training` events follow. */
  'experiments.start': takes(
    z.object({
      dataset: id,
      request: settingsRequestSchema,
      name: z.optional(z.string()),
      threads: z.optional(z.int().check(z.positive())),
    }),
  ).returns<Experiment>(),
  /** Answers when an experiment of this process has ended, however it did. */
  'experiments.wait': takes(id).returns<Experiment>(),
  'experiments.cancel': takes(id).returns(),
  'experiments.get': takes(id).returns<Experiment>(),
  'experiments.list': takes(nothing).returns<Experiment[]>(),
  'experiments.samples': takes(id).returns<Samples | null>(),
  'runs.list': takes(z.object({ experiment: z.optional(id) })).returns<Run[]>(),
  'runs.get': takes(id).returns<Run>(),
  'runs.artifacts': takes(id).returns<RunArtifacts>(),
}
