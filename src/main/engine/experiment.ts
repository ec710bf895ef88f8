// This thread only hands out work, so it is always free to report progress and to notice a thread that dies.
import { usualPlusWork } from '#shared/plus-plan.ts'
import type { RunResult, Samples, TrainingProgress } from '#shared/records.ts'
import { hasSearch, planRuns, type Settings } from '#shared/settings.ts'
import type { Table } from '#shared/table.ts'
import type { Message } from '#shared/text.ts'
import { gatherRows, type ExperimentData } from './samples.ts'
import { endThreads, returnThreads, takeThreads } from './threads/pool.ts'
import { createProgressMeter } from './threads/progress.ts'
import { performRuns } from './threads/schedule.ts'

export interface ExperimentHost {
  /** At most this many threads train. The number never changes a result. */
  threads: number
  onSamples(samples: Samples, notices: Message[]): void
  onProgress(progress: TrainingProgress): void
  /** Runs come as they finish, each with its place in `planRuns`. */
  onRun(index: number, result: RunResult): void
}

/** A single fit, with its split and metrics, takes about as long as this many evaluations of a search. */
const SINGLE_FIT_EVALUATIONS = 10
/** Beyond a few threads, each further one needs this many multiplications to repay its start and its memory. */
const WORK_PER_THREAD = 5e8
const FEW_THREADS = 4
/** Runs side by side each copy the data several times, so large data has fewer runs with more threads on each. */
const CELLS_SIDE_BY_SIDE = 2 ** 24

export async function runExperiment(
  table: Table,
  testTable: Table | null,
  settings: Settings,
  host: ExperimentHost,
): Promise<void> {
  const data = gatherRows(table, testTable, settings)
  host.onSamples(data.samples, data.notices)

  const plans = planRuns(settings)
  const budget = settings.population * settings.iterations
  const works = plans.map(({ method }) =>
    method === 'gwo-plus'
      ? usualPlusWork({
          rows: data.rows.length,
          features: data.inputs.columns.length,
          targets: data.samples.targets.length,
        })
      : multiplications(data, settings) * (SINGLE_FIT_EVALUATIONS + (hasSearch(method) ? budget : 0)),
  )
  const work = works.reduce((sum, part) => sum + part, 0)
  const threads = takeThreads(Math.min(host.threads, FEW_THREADS + Math.floor(work / WORK_PER_THREAD)))
  const meter = createProgressMeter(works, host.onProgress)
  try {
    await performRuns(threads, {
      plans,
      assignment: { data, settings, threads: threads.length },
      runners: Math.max(1, Math.floor(CELLS_SIDE_BY_SIDE / (data.rows.length * columnCount(data)))),
      onProgress: meter.advance,
      onRun(index, result) {
        host.onRun(index, result)
        meter.finish(index)
      },
    })
    returnThreads(threads)
  } catch (error) {
    endThreads(threads)
    throw error
  } finally {
    meter.stop()
  }
}

function columnCount({ inputs, samples }: ExperimentData): number {
  return inputs.columns.length + samples.targets.length
}

/** Roughly, in one evaluation of every size and activation that a run tries. */
function multiplications(data: ExperimentData, { hidden, activation }: Settings): number {
  const perRow = hidden.reduce((sum, neurons) => sum + neurons * (neurons + columnCount(data)), 0)
  return data.rows.length * perRow * activation.length
}
