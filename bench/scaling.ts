// How training grows with threads and rows, and how fast a model predicts.
import { availableParallelism } from 'node:os'
import { predict } from '#main/engine/predict.ts'
import { runAll } from '../test/main/engine/runs.ts'
import { CASES, friedmanTable, tableOfCase, timeExperiment } from './training/cases.ts'

const MILLION = 1_000_000
const THREAD_SECONDS = 6

export default async function benchScaling({ dataFolder }: { dataFolder?: string }): Promise<void> {
  await benchThreads(dataFolder)
  await benchRows()
  benchPrediction()
}

async function benchThreads(dataFolder?: string): Promise<void> {
  for (const setup of CASES.filter(({ name }) => name === 'kin8nm' || name === 'large')) {
    const table = await tableOfCase(setup, dataFolder)
    const request = { testSize: setup.testRows, hidden: [setup.hidden], iterations: setup.iterations }
    await timeExperiment(table, { ...request, iterations: 1 }, 2)
    // The same run takes turns on one and two threads, and the best of each counts, as a machine's pace drifts.
    let [one, two] = [Infinity, Infinity]
    for (const deadline = performance.now() + THREAD_SECONDS * 1000; performance.now() < deadline;) {
      one = Math.min(one, await timeExperiment(table, request, 1))
      two = Math.min(two, await timeExperiment(table, request, 2))
    }
    console.log(
      `${setup.name}: ${one.toFixed(2)} s on one thread, ${two.toFixed(2)} s on two: ${(one / two).toFixed(2)}× (target 1.8×)`,
    )
  }
}

async function benchRows(): Promise<void> {
  console.log('8 inputs, 50 neurons, 20 wolves × 2 iterations (target: time linear in rows):')
  for (const rows of [MILLION / 100, MILLION / 10, MILLION]) {
    const table = friedmanTable(rows, 8)
    const before = process.memoryUsage.rss()
    let peak = before
    const watch = setInterval(() => (peak = Math.max(peak, process.memoryUsage.rss())), 20)
    const seconds = await timeExperiment(
      table,
      { hidden: [50], iterations: 2, testSize: 100 },
      availableParallelism(),
    )
    clearInterval(watch)
    const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(0)} MB`
    console.log(
      `${`${rows}`.padStart(9)} rows: ${seconds.toFixed(3)} s, ${((seconds / rows) * 1e6).toFixed(2)} µs a row; ` +
        `${megabytes(peak - before)} more memory for ${megabytes(rows * 9 * 8)} of data (H would be ${megabytes(rows * 50 * 8)})`,
    )
  }
}

function benchPrediction(): void {
  const [{ model }] = runAll(friedmanTable(1000, 8), { methods: ['elm'], hidden: [50] })
  const table = friedmanTable(MILLION, 8)
  const start = performance.now()
  predict(model, table)
  console.log(
    `Predicting 1,000,000 × 8 with 50 neurons: ${((performance.now() - start) / 1000).toFixed(3)} s (target 0.5 s)`,
  )
}
