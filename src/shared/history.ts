import * as z from 'zod/mini'
import { id } from './contract/define.ts'
import { STATUSES, type Status } from './records.ts'
import { METHODS, type Method } from './settings.ts'

export const PAGE_SIZE = 50

/** How long a deletion can be undone. After that its data is erased. */
export const UNDO_SECONDS = 60

const SORT_KEYS = ['id', 'name', 'target', 'method', 'trainRmse', 'testRmse', 'testR2', 'seconds'] as const
export type SortKey = (typeof SORT_KEYS)[number]

export const historyQuerySchema = z.object({
  of: z.enum(['experiments', 'runs']),
  /** Every word must be in a name, a note, the dataset's name, the target or a method, or be the id. */
  search: z.optional(z.string()),
  experiment: z.optional(id),
  datasetHash: z.optional(z.string()),
  method: z.optional(z.enum(METHODS)),
  status: z.optional(z.enum(STATUSES)),
  starred: z.optional(z.boolean()),
  sort: z.optional(z.object({ by: z.enum(SORT_KEYS), descending: z.boolean() })),
  /** From 1. */
  page: z.optional(id),
})
export type HistoryQuery = z.infer<typeof historyQuerySchema>

/** A run, or an experiment. An experiment shows the medians of its featured method, and its total time. */
export interface HistoryLine {
  id: number
  experiment: number
  /** A run with no name of its own goes by its experiment's. */
  name: string
  note: string
  starred: boolean
  createdAt: number
  datasetName: string
  status: Status
  method: Method
  /** The figures are those of this target, the experiment's first. */
  target: string
  trainRmse: number | null
  testRmse: number | null
  testR2: number | null
  seconds: number | null
  /** Of a run. */
  seed: number | null
  fold: number | null
  final: boolean
  /** Of an experiment. */
  runs: number | null
}

export interface HistoryPage {
  lines: HistoryLine[]
  /** How many lines match, on all pages. */
  total: number
  /** The last page, if the one asked for is past it. */
  page: number
}

export const selectionSchema = z.object({
  experiments: z.optional(z.array(id)),
  runs: z.optional(z.array(id)),
})
export type Selection = z.infer<typeof selectionSchema>

/** An experiment with runs that are yet to finish. */
export interface ActiveExperiment {
  id: number
  name: string
  isQueued: boolean
  /** False when another process, such as the command line, is training it. Only that one can cancel it. */
  isHere: boolean
  finishedRuns: number
  runs: number
}

/** How a rerun agrees with the experiment that it repeats. */
export interface RerunCheck {
  original: number
  /** The runs that finished both times, and those of them with the same model and figures to the last bit. */
  compared: number
  identical: number
  /** The largest change in a test RMSE, as a share of the larger of the two. */
  largestChange: number
  originalVersion: string
}

/** The method that stands for an experiment. It is never chosen by its results. */
export function featuredMethod(methods: Method[]): Method {
  const ordered = METHODS.filter((method) => methods.includes(method))
  return ordered.findLast((method) => method.startsWith('gwo')) ?? ordered[ordered.length - 1]
}
