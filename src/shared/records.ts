import type { Failure } from './errors.ts'
import type { RunMetrics } from './metrics.ts'
import type { Model } from './model.ts'
import type { Timeline } from './series.ts'
import type { Activation, RunPlan, Settings } from './settings.ts'
import type { ColumnSummary } from './table.ts'
import type { Message } from './text.ts'

/** What a dataset's content says of itself. */
export interface DatasetContent {
  hash: string
  rows: number
  columns: ColumnSummary[]
  /** The columns that the file marks as outputs, as a MAT file's output variable does. Often empty. */
  outputs: string[]
  notices: Message[]
  /** What the user said stands for a missing cell in the file, such as -9999. */
  missingCodes?: string[]
}

export interface Dataset extends DatasetContent {
  id: number
  name: string
  note: string
  /** Milliseconds since 1970, like every stored time. */
  createdAt: number
  /** The test rows that came ready-made in the same file. */
  testDataset: number | null
}

/** A dataset in a list, with its columns' names alone: thousands of summaries would stall the page. */
export type ListedDataset = Omit<Dataset, 'columns'> & { columns: string[] }

export const STATUSES = ['queued', 'running', 'done', 'failed', 'cancelled', 'interrupted'] as const
export type Status = (typeof STATUSES)[number]

export interface Experiment {
  id: number
  name: string
  note: string
  starred: boolean
  createdAt: number
  appVersion: string
  /** Null once the dataset is deleted. Its name and hash stay. */
  dataset: number | null
  datasetName: string
  datasetHash: string
  /** Of the separate test file, if there is one. */
  testHash: string | null
  /** The experiment that this one repeats. */
  rerunOf: number | null
  settings: Settings
  /** What was guessed or left out: the default target, unused columns, rows with no target. */
  notices: Message[]
  status: Status
  error: Failure | null
}

export interface SweepEntry {
  hidden: number
  activation: Activation
  /** On held-out training rows, in scaled units. */
  heldOutRmse: number
}

/** The small results of a finished run. */
export interface RunOutcome {
  evaluations: number
  seconds: number
  metrics: RunMetrics
  /** Of the model that was built. Null where there is no hidden layer. */
  hidden: number | null
  activation: Activation | null
  trainRows: number
  testRows: number
  /** Equal for two runs on one dataset exactly when they have the same test rows. */
  splitHash: string
  /** Best first. Empty without a sweep. */
  sweep: SweepEntry[]
}

interface RunIdentity extends RunPlan {
  id: number
  experiment: number
  /** Trained on all rows, to be used rather than compared. */
  final: boolean
  name: string
  note: string
  starred: boolean
}

export type FinishedRun = RunIdentity & RunOutcome & { status: 'done' }
export type UnfinishedRun = RunIdentity & { status: Exclude<Status, 'done'>; error: Failure | null }
export type Run = FinishedRun | UnfinishedRun

/** The best fitness so far, after so many evaluations. Empty for a method that does not search. */
export interface Curve {
  evaluations: Float64Array
  fitness: Float64Array
}

/** The rows that an experiment used. Stored with it, so its charts outlive the dataset. */
export interface Samples {
  targets: string[]
  /** Each sample's row in its dataset, from 1. The rows of a separate test file come last. */
  rowNumbers: Int32Array
  /** One array a target, one value a sample. */
  actual: Float64Array[]
  /** Present for a time series, where a sample is a window and its row is that of its first step ahead. */
  timeline?: Timeline
}

/** The values of `sides`. */
export const SIDE = { train: 0, test: 1, unused: 2 } as const

/** The large results of a finished run. `sides` and `predicted` line up with the experiment's Samples. */
export interface RunArtifacts {
  model: Model
  curve: Curve
  sides: Uint8Array
  predicted: Float64Array[]
}

export interface RunResult extends RunArtifacts {
  outcome: RunOutcome
}

/** Sent a few times a second while an experiment trains. */
export interface TrainingProgress {
  /** The share of the experiment's work that is done, from 0 to 1. */
  fraction: number
  /** The runs under way, each by its place in `planRuns`, with its curve so far. */
  active: { index: number; curve: Curve }[]
}
