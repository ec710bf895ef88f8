import Sqlite from 'better-sqlite3'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { smoothCsv } from '../../support/scratch.ts'
import { testStudio } from '../../support/studio.ts'

const QUICK = { methods: ['linear', 'gwo'], iterations: 3 }
const ENDLESS = { methods: ['linear', 'gwo'], iterations: 100_000, population: 1000 }

async function untilFirstRun(studio, experiment) {
  await expect
    .poll(async () => (await studio.call('runs.list', { experiment }))[0].status, { timeout: 20_000 })
    .toBe('done')
}

test('experiments take turns, and cancelling keeps the finished runs', async () => {
  const studio = testStudio()
  const { id: dataset } = await studio.importText()
  const ids = []
  for (const request of [ENDLESS, ENDLESS, QUICK])
    ids.push((await studio.call('experiments.start', { dataset, request })).id)
  const statuses = async (experiment) =>
    (await studio.call('runs.list', { experiment })).map(({ status }) => status)

  await untilFirstRun(studio, ids[0])
  expect(await studio.call('experiments.active')).toMatchObject([
    { id: ids[0], isHere: true, finishedRuns: 1, runs: 2 },
    { id: ids[1], finishedRuns: 0 },
    { id: ids[2], finishedRuns: 0 },
  ])

  await studio.call('experiments.cancel', ids[1])
  expect(await statuses(ids[1])).toEqual(['cancelled', 'cancelled'])
  expect(await statuses(ids[2])).toEqual(['queued', 'queued'])

  await studio.call('experiments.cancel', ids[0])
  expect(await statuses(ids[0])).toEqual(['done', 'cancelled'])
  expect((await studio.call('experiments.wait', ids[2])).status).toBe('done')
  expect(await studio.call('experiments.active')).toEqual([])
})

test('a bad setting is refused by name, and nothing is stored', async () => {
  const studio = testStudio()
  const dataset = await studio.importText()
  await expect(studio.train(dataset, { hidden: [0] })).rejects.toThrow('Hidden neurons')
  await expect(studio.train(dataset, { population: 2 })).rejects.toThrow('Wolves')
  await expect(studio.train(dataset, { testSize: dataset.rows })).rejects.toThrow('Test size')
  expect(await studio.call('runs.list', {})).toEqual([])
})

test('a rerun matches its original, and says so when the record differs', async () => {
  const studio = testStudio()
  const { experiment, runs } = await studio.train(await studio.importText(), {
    ...QUICK,
    folds: 2,
    repeats: 2,
  })
  const { id } = await studio.call('experiments.rerun', { id: experiment.id, threads: 1 })
  expect(await studio.call('experiments.wait', id)).toMatchObject({
    rerunOf: experiment.id,
    settings: experiment.settings,
  })
  expect(await studio.call('experiments.checkRerun', id)).toMatchObject({
    compared: 8,
    identical: 8,
    largestChange: 0,
  })
  expect(await studio.call('experiments.checkRerun', experiment.id)).toBeNull()

  const db = new Sqlite(studio.folder.file('workspace/workspace.sqlite'))
  db.prepare(
    `UPDATE runs SET outcome = json_set(outcome, '$.metrics.test.y.rmse', 2 * test_rmse) WHERE id = ?`,
  ).run(runs[0].id)
  db.prepare(
    `UPDATE run_artifacts SET model = json_set(model, '$.network.biases[0]', 0.5) WHERE run = ?`,
  ).run(runs[1].id)
  db.close()
  expect(await studio.call('experiments.checkRerun', id)).toMatchObject({
    compared: 8,
    identical: 6,
    largestChange: expect.closeTo(0.5),
  })
})

test('a rerun finds its data by content, after it was deleted and imported again', async () => {
  const studio = testStudio()
  const [training, testing] = [smoothCsv(), smoothCsv(30)]
  const [dataset, testFile] = [await studio.importText(training), await studio.importText(testing)]
  const { experiment } = await studio.train(dataset, { ...QUICK, testDataset: testFile.id })
  const rerun = () => studio.call('experiments.rerun', { id: experiment.id })

  for (const { id } of [dataset, testFile]) await studio.call('datasets.delete', id)
  await expect(rerun()).rejects.toThrow('The dataset "pasted" was deleted')
  await studio.importText(training)
  await expect(rerun()).rejects.toThrow('The test file of experiment 1 was deleted')
  await studio.importText(testing)
  const { id } = await studio.call('experiments.wait', (await rerun()).id)
  expect(await studio.call('experiments.checkRerun', id)).toMatchObject({ compared: 2, identical: 2 })
})

test("a run's saved rows give its folds and its test error back", async () => {
  const studio = testStudio()
  const lines = smoothCsv(61).split('\n')
  lines[3] = '1,1,'
  const { runs } = await studio.train(await studio.importText(lines.join('\n')), { ...QUICK, folds: 3 })
  const run = runs[3]
  const path = studio.folder.file('rows.csv')
  await studio.call('runs.saveRows', { id: run.id, format: 'csv', file: studio.files.choose(path, 'create') })

  const [header, ...rows] = readFileSync(path, 'utf8')
    .trim()
    .split('\r\n')
    .map((line) => line.split(','))
  expect(header).toEqual(['row', 'side', 'fold', '"actual y"', '"predicted y"'])
  expect(rows).toHaveLength(60)
  for (const [row, side, fold, actual] of rows) {
    expect(actual).toBe(lines[Number(row)].split(',')[2])
    expect(side).toBe(Number(fold) === run.fold + 1 ? 'test' : 'train')
  }
  expect(['1', '2', '3'].map((fold) => rows.filter((row) => row[2] === fold).length)).toEqual([20, 20, 20])
  const errors = rows.filter(([, side]) => side === 'test').map((row) => (row[4] - row[3]) ** 2)
  expect(errors.reduce((sum, error) => sum + error) / 20).toBeCloseTo(run.metrics.test.y.mse, 10)
})
