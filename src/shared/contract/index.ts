import type * as z from 'zod/mini'
import type { Reply } from '../errors.ts'
import { comparisonCalls } from './comparison.ts'
import type { Status, TrainingProgress } from '../records.ts'
import { datasetCalls } from './datasets.ts'
import type { Call } from './define.ts'
import type { desktopCalls } from './desktop.ts'
import { experimentCalls } from './experiments.ts'
import { fileCalls, type ChosenFile } from './files.ts'
import { forecastCalls } from './forecasts.ts'
import { workspaceCalls } from './workspace.ts'
import { modelCalls, predictionCalls } from './models.ts'
import { historyCalls } from './history.ts'
import { smallTableCalls } from './small-tables.ts'

/** Everything that the product can do, for the window, the command line and the tests alike. */
export const serviceCalls = {
  ...workspaceCalls,
  ...fileCalls,
  ...smallTableCalls,
  ...comparisonCalls,
  ...datasetCalls,
  ...experimentCalls,
  ...modelCalls,
  ...predictionCalls,
  ...forecastCalls,
  ...historyCalls,
}

type Contract = typeof serviceCalls & typeof desktopCalls

export type CallName = keyof Contract
export type ServiceName = keyof typeof serviceCalls
export type InputOf<Name extends CallName> = z.infer<Contract[Name]['input']>
export type OutputOf<Name extends CallName> =
  Contract[Name] extends Call<z.ZodMiniType, infer Output> ? Output : never

export interface CallOptions {
  /** Aborting it ends the call's job at once. */
  signal?: AbortSignal
  onProgress?: (fraction: number) => void
}

/** Lets a call that takes nothing be written with its name alone. */
export type CallArguments<Name extends CallName> =
  undefined extends InputOf<Name>
    ? [input?: InputOf<Name>, options?: CallOptions]
    : [input: InputOf<Name>, options?: CallOptions]

export interface TrainingEvent extends TrainingProgress {
  type: 'training'
  experiment: number
  /** Null until there is enough progress to tell. */
  secondsLeft: number | null
}

export type StudioEvent =
  /** The workspace changed, in this process or another: query again. */
  { type: 'changed' } | TrainingEvent | { type: 'trainingEnded'; experiment: number; status: Status }

export type WindowEvent =
  | StudioEvent
  | { type: 'progress'; callId: number; fraction: number }
  /** These two come from the native menu. */
  | { type: 'navigate'; path: string }
  | { type: 'fileOpened'; file: ChosenFile }

/** All that the preload script gives the page. */
export interface Bridge {
  call(callId: number, name: CallName, input: unknown): Promise<Reply<unknown>>
  abort(callId: number): void
  /** Null for a File that is not on disk. */
  chooseDropped(file: File): Promise<ChosenFile | null>
  listen(listener: (event: WindowEvent) => void): void
}
