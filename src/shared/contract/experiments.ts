import * as z from 'zod/mini'
import type { ActiveExperiment, RerunCheck } from '../history.ts'
import type { Experiment, Run, RunArtifacts, Samples } from '../records.ts'
import { settingsRequestSchema } from '../settings-schema.ts'
import { id, nothing, takes } from './define.ts'

const threads = z.optional(z.int().check(z.positive()))

export const experimentCalls = {
  /** Checks the settings and queues the experiment; `training` events follow. */
  'experiments.start': takes(
    z.object({
      dataset: id,
      request: settingsRequestSchema,
      name: z.optional(z.string()),
      threads,
    }),
  ).returns<Experiment>(),
  /** Queues a new experiment with the recorded data and settings of this one. */
  'experiments.rerun': takes(z.object({ id, threads })).returns<Experiment>(),
  'experiments.checkRerun': takes(id).returns<RerunCheck | null>(),
  'experiments.active': takes(nothing).returns<ActiveExperiment[]>(),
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
