import { expect, test } from 'vitest'
import { taylorPlace } from '#renderer/charts/taylor.ts'
import { testStudio } from '../../support/studio.ts'

const QUICK = { methods: ['linear', 'elm', 'gwo'], population: 4, iterations: 3, hidden: [6] }

test('real experiments are paired across days, charted, and outlive deletions', async () => {
  const studio = testStudio()
  const dataset = await studio.importText()
  const { runs } = await studio.train(dataset, { ...QUICK, repeats: 5 })
  await studio.train(dataset, { ...QUICK, methods: ['gwo'], hidden: [3], repeats: 3, seed: 3 })
  const { shown, charts } = await studio.call('comparison.withCharts', { experiments: [1, 2, 99], runs: [1] })

  expect(shown.standings.map(({ key, test }) => [key, test?.pairs])).toEqual([
    ['1:linear', 5],
    ['1:elm', 5],
    ['1:gwo', undefined],
    ['2:gwo', 3],
  ])
  expect(charts.curves.map(({ key, curves }) => [key, curves.length])).toEqual([
    ['1:gwo', 5],
    ['2:gwo', 3],
  ])

  const { seed, actual, predicted } = charts.overlay
  const squares = predicted[0].values.reduce((sum, value, i) => sum + (value - actual[i]) ** 2, 0)
  const drawn = runs.find((run) => run.method === 'gwo' && run.seed === 3)
  expect([seed, predicted.length]).toEqual([3, 4])
  expect(squares / actual.length).toBeCloseTo(drawn.metrics.test.y.mse, 12)

  await studio.call('history.delete', { experiments: [1] })
  expect(await studio.call('comparison.withCharts', { experiments: [1], runs: [2] })).toBeNull()
})

test("a run's Taylor point agrees with its stored metrics, for a second target and a forecast too", async () => {
  const studio = testStudio()
  const dataset = await studio.importText()
  for (const request of [
    {},
    { targets: ['b', 'y'], inputs: ['a'] },
    { targets: ['b', 'y'], lags: 3, horizon: 2 },
  ]) {
    const run = (await studio.train(dataset, { ...QUICK, ...request })).runs.at(-1)
    const { charts } = await studio.call('comparison.withCharts', { runs: [run.id], target: 'y' })
    const { x, y } = taylorPlace(charts.taylor[0].spreadRatio, charts.taylor[0].correlation)
    const { mse, bias, r2 } = run.metrics.test.y
    expect((x - 1) ** 2 + y ** 2).toBeCloseTo(((mse - bias ** 2) / mse) * (1 - r2), 9)
    expect(charts.overlay.target).toBe(request.lags ? 'y[t+1]' : 'y')
  }
})
