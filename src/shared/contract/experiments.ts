import * as z from 'zod/mini'
import type { Pace } from '../estimate.ts'
import type { ActiveExperiment, RerunCheck } from '../history.ts'
import type { Curve, Dataset, Experiment, Run, RunArtifacts, Samples } from '../records.ts'
import { settingsRequestSchema } from '../settings-schema.ts'
import type { Method } from '../settings.ts'
import { id, nothing, takes } from './define.ts'
import { chosenFile } from './files.ts'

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
  /** The curves of its finished searches. */
  'experiments.curves': takes(id).returns<{ method: Method; curve: Curve }[]>(),
  /** Names alone, newest first, with ready-made test rows last. */
  'experiments.datasets': takes(nothing).returns<Pick<Dataset, 'id' | 'name'>[]>(),
  /** Measures the machine, unless it did so lately. */
  'experiments.pace': takes(nothing).returns<Pace>(),
  'runs.list': takes(z.object({ experiment: z.optional(id), repeat: z.optional(z.int()) })).returns<Run[]>(),
  'runs.get': takes(id).returns<Run>(),
  'runs.artifacts': takes(id).returns<RunArtifacts>(),
  /** Every row's number, side, fold, actual and predicted value. */
  'runs.saveRows': takes(z.object({ id, format: z.enum(['csv', 'xlsx']), file: chosenFile })).returns(),
}
