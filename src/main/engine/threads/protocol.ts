import type { Reply } from '#shared/errors.ts'
import type { Curve, RunResult } from '#shared/records.ts'
import type { RunPlan, Settings } from '#shared/settings.ts'
import type { ExperimentData } from '../samples.ts'

export interface ThreadStart {
  module: WebAssembly.Module
  memory: WebAssembly.Memory
}

export interface Assignment {
  data: ExperimentData
  settings: Settings
  threads: number
}

export type ToThread =
  /** The assignment comes with a thread's first run of an experiment. */
  | { kind: 'run'; plan: RunPlan; assignment?: Assignment }
  | { kind: 'help'; memory: WebAssembly.Memory; run: number; seat: number }
  | { kind: 'rest' }

export type FromThread =
  | { kind: 'progress'; fraction: number; curve: Curve }
  | { kind: 'ran'; reply: Reply<RunResult> }
  | { kind: 'helped' }
