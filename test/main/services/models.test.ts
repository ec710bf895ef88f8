import { readFileSync } from 'node:fs'
import { afterAll, describe, expect, test } from 'vitest'
import { mean, quantile } from '#shared/descriptive.ts'
import { range } from '../../support/columns.ts'
import { noisyCsv } from '../../support/noisy.ts'
import { testStudio } from '../../support/studio.ts'

const SMALL = { methods: ['linear', 'gwo'], population: 5, iterations: 3 }

// Shared, because starting a job takes longer than most of these tests.
const studio = testStudio({ cleanUp: afterAll })

async function trained(request = SMALL, csv = noisyCsv(200), name = 'rows') {
  const dataset = await studio.importText(csv, name)
  const { experiment, runs } = await studio.train(dataset, request)
  async function finalize(method = 'gwo') {
    const { id } = await studio.call('models.finalize', { experiment: experiment.id, method })
    await studio.call('experiments.wait', experiment.id)
    return id
  }
  return { dataset, experiment, runs, finalize }
}

const predict = (studio, model, pasted, level = 0.9) =>
  studio.call('models.predict', {
    model,
    source: { pasted, name: 'new' },
    options: {},
    level,
    returns: 'values',
  })

const list = (studio, page = {}) =>
  studio.call('models.list', { ready: true, search: '', offset: 0, limit: 10, ...page })

test('intervals cover 88-92% of fresh rows over repeats, for a run and for a final model', async () => {
  const [ofRuns, ofFinals] = [[], []]
  for (const seed of range(20)) {
    const split = seed % 2 ? { folds: 5 } : { repeats: 5 }
    const { runs, finalize } = await trained(
      { ...SMALL, methods: ['gwo'], seed, ...split },
      noisyCsv(500, seed),
    )
    const fresh = noisyCsv(1000, 100 + seed)
    const coverage = async (run) => (await predict(studio, { run }, fresh)).scores[0].coverage
    ofRuns.push(await coverage(runs[0].id), await coverage(runs[1].id))
    ofFinals.push(await coverage(await finalize()))
  }
  for (const shares of [ofRuns, ofFinals]) {
    expect(mean(shares)).toBeGreaterThanOrEqual(0.88)
    expect(mean(shares)).toBeLessThanOrEqual(0.92)
  }
}, 60_000)

describe('a final model', () => {
  test("trains on all rows, and carries its experiment's error with each row counted once", async () => {
    const { runs, finalize } = await trained({ ...SMALL, folds: 4, repeats: 3 })
    const run = await finalize()
    expect(await studio.call('runs.get', run)).toMatchObject({ final: true, trainRows: 200, testRows: 0 })
    const model = await studio.call('models.get', { run })
    const errors = runs.filter(({ method }) => method === 'gwo').map(({ metrics }) => metrics.test.y.rmse)
    expect(model).toMatchObject({ kind: 'final', heldOutRows: 200, assessment: { source: 'experiment' } })
    expect(model.assessment.metrics[0].rmse).toBe(quantile(errors, 0.5))
  })

  test('keeps its intervals when its experiment and its dataset are deleted', async () => {
    const { dataset, experiment, finalize } = await trained(SMALL, noisyCsv(90), 'doomed')
    const run = await finalize()
    const before = await predict(studio, { run }, noisyCsv(3, 2))
    await studio.call('history.delete', { experiments: [experiment.id], runs: [] })
    await expect(studio.call('models.importance', run)).rejects.toThrow('were deleted')
    await studio.call('datasets.delete', dataset.id)
    const { isAveraged, curves } = await studio.call('models.dependence', { model: { run }, inputs: ['a'] })
    expect([isAveraged, curves[0].predicted[0].length]).toEqual([false, 41])
    expect(await predict(studio, { run }, noisyCsv(3, 2))).toEqual(before)
    expect((await list(studio, { ready: false, search: 'doomed' })).total).toBe(0)
  })

  test('is refused for a method that the experiment did not test', async () => {
    const { finalize } = await trained()
    await expect(finalize('pso')).rejects.toThrow('Choose one of: linear, gwo')
  })

  test('learns from a separate test file too, and can be made for a series', async () => {
    const testDataset = (await studio.importText(noisyCsv(50, 2))).id
    const separate = await trained({ methods: ['elm'], testDataset }, noisyCsv(200))
    expect((await studio.call('runs.get', await separate.finalize('elm'))).trainRows).toBe(250)

    const series = await trained({ methods: ['elm'], lags: 3, horizon: 2 }, noisyCsv(200))
    const run = await series.finalize('elm')
    expect((await studio.call('models.get', { run })).assessment.metrics).toHaveLength(2)
    expect((await studio.call('models.importance', run)).inputs).toEqual(['y[t-2]', 'y[t-1]', 'y[t]'])
    await expect(predict(studio, { run }, noisyCsv(9))).rejects.toThrow('forecast')
  })
})

test('the list has final models apart, is newest first, and pages and searches', async () => {
  const { runs, finalize } = await trained({ ...SMALL, repeats: 3 }, noisyCsv(80), 'listed')
  const run = await finalize()
  expect((await list(studio, { search: 'listed' })).models).toMatchObject([
    { stored: { run }, kind: 'final' },
  ])
  const { total, models } = await list(studio, { ready: false, search: 'listed', offset: 1, limit: 2 })
  expect([total, ...models.map(({ stored }) => stored.run)]).toEqual([6, runs[4].id, runs[3].id])
  expect(models[0].assessment.metrics).toEqual([runs[4].metrics.test.y])
  expect((await list(studio, { ready: false, search: 'Listed GWO-ELM' })).total).toBe(3)
  expect((await list(studio, { ready: false, search: 'listed 线性' })).total).toBe(3)
  expect((await list(studio, { ready: false, search: "%'" })).total).toBe(0)
})

test('a JSON model predicts the same, intervals included, in another workspace', async () => {
  const { finalize } = await trained()
  const run = await finalize()
  const path = studio.folder.file('model.json')
  await studio.call('models.export', {
    model: { run },
    format: 'json',
    file: studio.files.choose(path, 'create'),
  })

  const other = testStudio()
  const importFrom = (file) => other.call('models.import', other.files.choose(file, 'read'))
  const stored = await importFrom(path)
  expect(await importFrom(path)).toEqual(stored)
  const there = await predict(other, stored, noisyCsv(5, 2))
  expect(there.values.interval.lower[0]).toHaveLength(5)
  expect(there).toEqual(await predict(studio, { run }, noisyCsv(5, 2)))

  await expect(
    importFrom(other.folder.file('cut.json', readFileSync(path).subarray(0, 500))),
  ).rejects.toThrow('damaged')
  expect((await list(other)).models).toMatchObject([{ kind: 'imported', stored }])
  await other.call('models.deleteImported', stored.imported)
  expect((await list(other)).total).toBe(0)
})

test('importance and partial dependence recover what generated the data', async () => {
  const { runs, finalize } = await trained({ methods: ['linear'], repeats: 3 }, noisyCsv(600))
  for (const [run, runCount] of [
    [runs[0].id, 1],
    [await finalize('linear'), 3],
  ]) {
    const { inputs, targets, runs: used } = await studio.call('models.importance', run)
    const [a, b, idle, grade] = targets[0].increase
    expect([inputs, used]).toEqual([['a', 'b', 'idle', 'grade'], runCount])
    // Shuffling a adds the variance of 3(a - a'), which is 24.
    expect(Math.abs(a + 0.35 - Math.sqrt(24))).toBeLessThan(0.5)
    expect(Math.min(b, grade)).toBeGreaterThan(0.25)
    expect(Math.abs(idle)).toBeLessThan(0.02)

    const { curves, isAveraged } = await studio.call('models.dependence', {
      model: { run },
      inputs: ['a', 'grade'],
    })
    const [{ values, predicted }, byGrade] = curves
    expect(isAveraged).toBe(true)
    expect((predicted[0].at(-1) - predicted[0][0]) / (values.at(-1) - values[0])).toBeCloseTo(3, 1)
    expect(byGrade.values).toEqual(['01', '2', 'A'])
    expect(Math.abs(byGrade.predicted[0][0] - byGrade.predicted[0][1] - 1)).toBeLessThan(0.1)
  }
})
