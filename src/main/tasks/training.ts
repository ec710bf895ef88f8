import { availableParallelism } from 'node:os'
import { runExperiment } from '#main/engine/experiment.ts'
import type { Dataset, RunResult, Samples, TrainingProgress } from '#shared/records.ts'
import { clockColumns } from '#shared/series.ts'
import type { Settings } from '#shared/settings.ts'
import type { Message } from '#shared/text.ts'
import type { Remote } from './protocol.ts'
import { loadTable, type TableReader } from './stored-tables.ts'

export interface TrainingRequest {
  dataset: Dataset
  testDataset: Dataset | null
  settings: Settings
  threads?: number
}

export interface TrainingHost extends TableReader {
  onSamples(samples: Samples, notices: Message[]): void
  onProgress(progress: TrainingProgress): void
  onRun(index: number, result: RunResult): void
}

export async function train(
  { dataset, testDataset, settings, threads = availableParallelism() }: TrainingRequest,
  host: Remote<TrainingHost>,
): Promise<void> {
  const { targets, inputs, group, time } = settings
  const used = [...targets, ...inputs, group, ...clockColumns(time, dataset.columns)].filter(
    (name) => name !== null,
  )
  const table = await loadTable(host, dataset, used)
  const testTable = testDataset && (await loadTable(host, testDataset))
  const { onSamples, onProgress } = host
  const { missingCodes } = dataset
  const onRun = (index: number, result: RunResult): unknown =>
    host.onRun(index, { ...result, model: { ...result.model, missingCodes } })
  await runExperiment(table, testTable, settings, { threads, onSamples, onProgress, onRun })
}
