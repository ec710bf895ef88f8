import { describe, expect, it } from 'vitest'
import { predict } from '#main/engine/predict.ts'
import { innerFolds, splitSamples } from '#main/engine/split.ts'
import { METHODS } from '#shared/settings.ts'
import { days, range, tableOf } from '../../../support/columns.ts'
import { noise, runAll, setUp } from '../runs.ts'

const quick = { hidden: [5], population: 5, iterations: 3 }
const walk = (count, seed, drift = 0.3) => {
  let value = 100
  return noise(count, seed).map((step) => (value += drift + step))
}

/** Each sample's lags, then its targets. */
function windowsOf(cells, request, testCells) {
  const { data } = setUp(tableOf(cells), request, testCells && tableOf(testCells))
  return Array.from(data.rows, (row, sample) => [
    ...data.inputs.columns.map(({ values }) => values[row]),
    ...data.samples.actual.map((values) => values[sample]),
  ])
}

describe('windows', () => {
  it('hold the last values, oldest first, and then the next ones', () => {
    const cells = { wind: range(10, (i) => -i - 1), y: range(10) }
    const request = { lags: 2, horizon: 2, inputs: ['wind'] }
    expect(windowsOf(cells, request)).toEqual(range(7, (i) => [i, i + 1, -i - 1, -i - 2, i + 2, i + 3]))
    const { data } = setUp(tableOf(cells), request)
    expect(data.inputs.columns.map(({ name }) => name)).toEqual(['y[t-1]', 'y[t]', 'wind[t-1]', 'wind[t]'])
    expect(data.samples.targets).toEqual(['y[t+1]', 'y[t+2]'])
  })

  it('are the same for a newest-first file', () => {
    const [day, y] = [days(30), noise(30)]
    expect(windowsOf({ day: day.toReversed(), y: y.toReversed() }, { lags: 3 })).toEqual(
      windowsOf({ day, y }, { lags: 3 }),
    )
  })

  it('never span a gap', () => {
    const y = range(30).toSpliced(12, 2)
    const starts = windowsOf({ day: days(30).toSpliced(12, 2), y }, { lags: 3, horizon: 2 }).map(
      ([first]) => first,
    )
    expect(starts).toEqual([...range(8), ...range(12, (i) => 14 + i)])
  })

  it('fill a missing lag from the past, for a few steps, and never a target', () => {
    const y = range(30, (i) => (i === 4 || (i >= 10 && i < 14) ? null : i))
    const windows = windowsOf({ y }, { lags: 2 })
    expect(windows.slice(1, 4)).toEqual([
      [1, 2, 3],
      [3, 3, 5],
      [3, 5, 6],
    ])
    expect(windows.slice(6, 8)).toEqual([
      [7, 8, 9],
      [14, 15, 16],
    ])
  })

  it('run on into a test file that continues the series, and refuse one that overlaps it', () => {
    const first = { day: days(10), y: range(10) }
    const windows = windowsOf(first, { lags: 2, horizon: 2 }, { day: days(3, 10), y: [10, 11, 12] })
    expect(windows.slice(-3)).toEqual([
      [6, 7, 8, 9],
      [8, 9, 10, 11],
      [9, 10, 11, 12],
    ])
    expect(() => windowsOf(first, { lags: 2 }, { day: days(5, 8), y: range(5) })).toThrow(/later times/)
  })

  it('are refused when gaps leave too few', () => {
    const day = days(100).filter((_, i) => i % 10 < 7)
    expect(() => setUp(tableOf({ day, y: noise(70) }), { lags: 8 })).toThrow(/gaps.*0 windows/)
  })
})

describe('the future', () => {
  it.each([{}, { folds: 3 }])('holds no training target, in inner folds either, with %j', (request) => {
    const { data, settings, plans } = setUp(tableOf({ y: range(120) }), {
      lags: 4,
      horizon: 3,
      methods: ['elm'],
      ...request,
    })
    const [next, , last] = data.samples.actual
    for (const plan of plans) {
      const { train, test } = splitSamples(data, settings, plan)
      expect(last[train.at(-1)] + 1).toBe(next[test[0]])
      for (const fold of innerFolds(data, train, settings, 3, 1)) {
        expect(last[train[fold.train.at(-1)]] + 1).toBe(next[train[fold.heldOut[0]]])
      }
    }
  })

  it.each([{}, { horizon: 4, inputs: ['wind'], hidden: [3, 6], fitness: 'cv' }])(
    'can change in every value and leave each model as it was, with %j',
    (extra) => {
      const cells = { day: days(150), wind: noise(150, 2).with(119, null), y: walk(150, 1).with(40, null) }
      const later = (values) => values.map((value, i) => (i < 120 ? value : i === 125 ? null : -7 * i))
      const models = (source) =>
        runAll(tableOf(source), { ...quick, lags: 5, methods: [...METHODS], ...extra }).map(
          (run) => run.model,
        )
      expect(models({ ...cells, wind: later(cells.wind), y: later(cells.y) })).toEqual(models(cells))
    },
  )
})

describe('a model of a series', () => {
  it('is measured for each step and over all of them', () => {
    const [{ outcome }] = runAll(tableOf({ y: range(50, (i) => 2 * i) }), {
      lags: 2,
      horizon: 3,
      methods: ['persistence'],
    })
    expect(Object.entries(outcome.metrics.test).map(([name, { mae }]) => [name, mae])).toEqual([
      ['y', 4],
      ['y[t+1]', 2],
      ['y[t+2]', 4],
      ['y[t+3]', 6],
    ])
  })

  it.each(['symmetric', 'unit', 'zscore'])(
    'keeps the error that the search saw, with %s scaling',
    (scaling) => {
      const cells = { wind: noise(200, 3).map((value) => 50 + value), y: walk(200, 1) }
      const [{ curve, outcome }] = runAll(tableOf(cells), {
        ...quick,
        lags: 3,
        inputs: ['wind'],
        methods: ['gwo'],
        scaling,
      })
      const changes = range(157, (i) => cells.y[i + 3] - cells.y[i + 2])
      const spread = Math.max(...changes) - Math.min(...changes)
      const mean = changes.reduce((sum, change) => sum + change) / 157
      const deviation = Math.sqrt(changes.reduce((sum, change) => sum + (change - mean) ** 2, 0) / 157)
      const unit = { symmetric: spread / 2, unit: spread, zscore: deviation }[scaling]
      expect(outcome.metrics.train.y.rmse / unit).toBeCloseTo(Math.sqrt(curve.fitness.at(-1)), 7)
    },
  )

  it('moves with the level of the series, however far', () => {
    const [{ model }] = runAll(tableOf({ y: walk(300, 1) }), { ...quick, lags: 2, methods: ['gwo'] })
    const [[near, far]] = predict(model, tableOf({ 'y[t-1]': [120, 1e5 + 120], 'y[t]': [121, 1e5 + 121] }))
    expect(far - near).toBeCloseTo(1e5, 4)
  })

  it('survives a trend that begins after its training rows', () => {
    const y = noise(500).map((value, t) => value + Math.max(0, t - 400))
    const [persistence, gwo] = runAll(tableOf({ y }), { lags: 3, methods: ['persistence', 'gwo'] })
    expect(gwo.outcome.metrics.test.y.rmse).toBeLessThan(2 * persistence.outcome.metrics.test.y.rmse)
  })

  it('learns from the level of another column that keeps to one', () => {
    let stored = 0
    const inflow = noise(200).map((value) => 5 + value)
    const y = inflow.map((value) => (stored += value) - value)
    const [{ outcome }] = runAll(tableOf({ inflow, y }), { lags: 2, inputs: ['inflow'], methods: ['linear'] })
    expect(outcome.metrics.test.y.rmse).toBeLessThan(1e-9)
  })

  it.each([1, 2, 3])('stays within 15%% of persistence on drifting random walk %i', (seed) => {
    const errors = runAll(tableOf({ y: walk(100 * 3 ** seed, seed) }), {
      lags: 10,
      methods: ['persistence', 'elm', 'gwo'],
    }).map(({ outcome }) => outcome.metrics.test.y.rmse)
    expect(Math.max(...errors) / errors[0]).toBeLessThan(1.15)
  })
})
