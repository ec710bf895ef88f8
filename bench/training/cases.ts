import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { runExperiment } from '#main/engine/experiment.ts'
import { createRandom } from '#main/engine/random.ts'
import { readTable } from '#main/tables/read.ts'
import { referenceTable } from '#main/tasks/samples.ts'
import { quantile } from '#shared/descriptive.ts'
import { resolveSettings } from '#shared/resolve-settings.ts'
import type { SettingsRequest } from '#shared/settings.ts'
import type { Table } from '#shared/table.ts'
import { datasetOf } from '../../test/support/columns.ts'

export const POPULATION = 20

export interface Case {
  name: string
  /** Inside the data folder. Without either, `generate` makes data of the same shape. */
  file?: string
  generate(): Table
  testRows: number
  hidden: number
  iterations: number
  /** How many times as fast as each baseline training should be. */
  targets: { pinv: number; tuned: number }
}

const usual = { iterations: 50, targets: { pinv: 20, tuned: 2 } }

export const CASES: Case[] = [
  {
    ...usual,
    name: 'reference',
    file: 'reference/data.csv',
    generate: referenceTable,
    testRows: 100,
    hidden: 20,
    targets: { pinv: 30, tuned: 3 },
  },
  {
    ...usual,
    name: 'concrete',
    file: 'regression/concrete.csv',
    generate: () => friedmanTable(1030, 8),
    testRows: 103,
    hidden: 50,
  },
  {
    ...usual,
    name: 'kin8nm',
    file: 'regression/kin8nm.csv',
    generate: () => friedmanTable(8192, 8),
    testRows: 819,
    hidden: 50,
  },
  {
    ...usual,
    name: 'large',
    generate: () => friedmanTable(101_000, 20),
    testRows: 1000,
    hidden: 100,
    iterations: 10,
  },
  {
    ...usual,
    name: 'wide',
    file: 'as-found/spectra_data.mat',
    generate: () => friedmanTable(60, 401),
    testRows: 12,
    hidden: 12,
    targets: { pinv: 5, tuned: 3 },
  },
]

/** Friedman's first test function: five inputs matter, and the noise is standard normal. */
export function friedmanTable(rows: number, inputs: number): Table {
  const random = createRandom(1, 'friedman')
  const x = Array.from({ length: inputs }, () => new Float64Array(rows).map(random.next))
  const [a, b, c, d, e] = x
  const y = a.map(
    (_, i) =>
      10 * Math.sin(Math.PI * a[i] * b[i]) + 20 * (c[i] - 0.5) ** 2 + 10 * d[i] + 5 * e[i] + random.normal(),
  )
  const columns = [...x, y].map((values, i) => ({
    name: i < inputs ? `x${i + 1}` : 'y',
    kind: 'number' as const,
    values,
  }))
  return { rows, columns }
}

export async function tableOfCase({ file, generate }: Case, dataFolder?: string): Promise<Table> {
  return file && dataFolder ? (await readTable(readFileSync(join(dataFolder, file)), {})).table : generate()
}

/** The wall time of one GWO-ELM experiment in this process, with its split, final solve, predictions and metrics. */
export async function timeExperiment(
  table: Table,
  request: SettingsRequest,
  threads: number,
): Promise<number> {
  const { settings } = resolveSettings(
    { methods: ['gwo'], population: POPULATION, ...request },
    datasetOf(table),
  )
  const ignore = (): void => {}
  const start = performance.now()
  await runExperiment(table, null, settings, {
    threads,
    onSamples: ignore,
    onProgress: ignore,
    onRun: ignore,
  })
  return (performance.now() - start) / 1000
}

/** The median over seeds 1, 2, … for as many as fit in about `seconds`, after a run that warms the threads. */
export async function timeWarmRun(
  table: Table,
  { testRows, hidden, iterations }: Case,
  threads: number,
  seconds: number,
): Promise<number> {
  const request = { testSize: testRows, hidden: [hidden], iterations }
  const deadline = performance.now() + 250
  while (performance.now() < deadline)
    await timeExperiment(table, { ...request, iterations: Math.ceil(iterations / 10) }, threads)
  const times: number[] = []
  for (let seed = 1, spent = 0; spent < seconds; spent += times[seed++ - 1]) {
    times.push(await timeExperiment(table, { ...request, seed }, threads))
  }
  return quantile(times, 0.5)
}
