import { availableParallelism } from 'node:os'
import { runExperiment } from '#main/engine/experiment.ts'
import { createRandom } from '#main/engine/random.ts'
import { countWork, type Pace } from '#shared/estimate.ts'
import { resolveSettings } from '#shared/resolve-settings.ts'
import type { Table } from '#shared/table.ts'
import { describeTable } from './stored-tables.ts'

const TRIALS = 3
/** More would cost memory while the app is idle. */
const MOST_THREADS = 4

/** Times a small search on noise. That also readies the job's threads and code for the first experiment. */
export async function measurePace(): Promise<Pace> {
  const rows = 1250
  const threads = Math.min(MOST_THREADS, availableParallelism())
  const random = createRandom(1, 'pace')
  const table: Table = {
    rows,
    columns: [...'abcdefy'].map((name) => ({
      name,
      kind: 'number',
      values: Float64Array.from({ length: rows }, () => random.next()),
    })),
  }
  const dataset = { ...describeTable(table), id: 0, name: '', note: '', createdAt: 0, testDataset: null }
  const { settings } = resolveSettings({ methods: ['gwo'], repeats: threads }, dataset)
  const ignore = (): void => undefined
  const host = { threads, onSamples: ignore, onProgress: ignore, onRun: ignore }

  let seconds = Infinity
  for (let trial = 0; trial < TRIALS; trial++) {
    const started = performance.now()
    await runExperiment(table, null, settings, host)
    seconds = Math.min(seconds, (performance.now() - started) / 1000)
  }
  // Of a large machine's cores, every second one is usually a hardware thread that adds little.
  const untried = Math.max(1, availableParallelism() / 2 / threads)
  return (untried * countWork(settings, dataset)) / seconds
}
