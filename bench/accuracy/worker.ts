// Trains on its share of one set's published splits, with the default settings and seed.
import { readFileSync } from 'node:fs'
import { parentPort, workerData } from 'node:worker_threads'
import { indices, pick } from '#main/engine/columns.ts'
import { computeMetrics } from '#main/engine/metrics.ts'
import { trainPlus } from '#main/engine/plus/train.ts'
import { predict } from '#main/engine/predict.ts'
import { performRun } from '#main/engine/run.ts'
import { splitSamples } from '#main/engine/split.ts'
import { readTable } from '#main/tables/read.ts'
import { MODEL_VERSION } from '#shared/model.ts'
import type { Table } from '#shared/table.ts'
import { setUp } from '../../test/main/engine/runs.ts'

export interface Share {
  tableFile: string
  splitFile: string
  splits: number
  first: number
  step: number
}

export interface SplitErrors {
  gwo: number
  plus: number
  /** GWO-ELM+ with one random wolf in place of each member's search. */
  fromRandom: number
}

const NO_SEARCH = { population: 1, iterations: 1 }

function rowsOf({ columns }: Table, rows: Int32Array): Table {
  return {
    rows: rows.length,
    columns: columns.map((column) =>
      'values' in column ? { ...column, values: pick(column.values, rows) } : column,
    ),
  }
}

function errorsOf(table: Table, testRows: number[]): SplitErrors {
  const isTest = new Set(testRows)
  const training = rowsOf(
    table,
    indices(table.rows).filter((row) => !isTest.has(row)),
  )
  const request = { methods: ['gwo', 'gwo-plus'] }
  const { data, settings, plans } = setUp(training, request, rowsOf(table, Int32Array.from(testRows)))
  const [gwo, plus] = plans.map(
    (plan) => performRun(data, settings, plan, {}).outcome.metrics.test[settings.targets[0]].rmse,
  )

  const { train, test } = splitSamples(data, settings, plans[1])
  const { parts } = trainPlus(data, train, settings, plans[1].seed, {}, NO_SEARCH)
  const [predicted] = predict(
    { version: MODEL_VERSION, method: 'gwo-plus', ...parts },
    data.inputs,
    data.rows,
  )
  const fromRandom = computeMetrics(pick(data.samples.actual[0], test), pick(predicted, test)).rmse
  return { gwo, plus, fromRandom }
}

const { tableFile, splitFile, splits, first, step } = workerData as Share
const { table } = await readTable(readFileSync(tableFile), {})
const published: number[][] = JSON.parse(readFileSync(splitFile, 'utf8')).test
const share = published.filter((_, split) => split < splits && split % step === first)
parentPort?.postMessage(share.map((testRows) => errorsOf(table, testRows)))
