import { describe, expect, it } from 'vitest'
import { computeMetrics } from '#main/engine/metrics.ts'
import { predict } from '#main/engine/predict.ts'
import { performRun } from '#main/engine/run.ts'
import { SIDE } from '#shared/records.ts'
import { finalSettings, METHODS, OPTIMIZERS } from '#shared/settings.ts'
import { range, tableOf } from '../../support/columns.ts'
import { noise, runAll, setUp } from './runs.ts'

const ROWS = 80
const [u, v, errors] = [1, 2, 3].map((seed) => noise(ROWS, seed))
const cells = {
  u: u.map((value, row) => (row % 11 === 0 ? null : value)),
  v,
  kind: range(ROWS, (row) => 'cab'[row % 3]),
  batch: range(ROWS, (row) => `b${row % 16}`),
  y: u.map((value, row) => value ** 2 + v[row] + (row % 3) + 0.1 * errors[row]),
}
const table = tableOf(cells)
const quick = { inputs: ['u', 'v', 'kind'], hidden: [6], population: 5, iterations: 4 }
const methods = METHODS.filter((method) => method !== 'persistence')

describe('test rows', () => {
  it.each([
    ['the defaults', {}],
    ['a sweep', { hidden: [3, 8], activation: ['sigmoid', 'relu'] }],
    ['k-fold fitness and z-scores', { fitness: 'cv', scaling: 'zscore' }],
    ['groups, a sweep and k-fold fitness', { group: 'batch', hidden: [3, 8], fitness: 'cv' }],
    ['an ordered split and a sweep', { split: 'ordered', hidden: [3, 8] }],
  ])('leave the model of every method the same to the bit, with %s', (_, extra) => {
    const request = { ...quick, methods, ...extra }
    const before = runAll(table, request)
    const change = (values, other) =>
      values.map((value, row) => (before[0].sides[row] === SIDE.test ? other(row) : value))
    const changed = {
      ...cells,
      u: change(cells.u, (row) => (row % 2 ? null : 1e6)),
      v: change(cells.v, (row) => -50 * row),
      kind: change(cells.kind, (row) => ['A new one', null, 'b'][row % 3]),
      y: change(cells.y, (row) => 1e4 + row),
    }
    runAll(tableOf(changed), request).forEach(({ model, curve, outcome }, i) => {
      expect(model).toEqual(before[i].model)
      expect(curve).toEqual(before[i].curve)
      expect(outcome.sweep).toEqual(before[i].outcome.sweep)
      expect(outcome.metrics.test.y.mse).toBeGreaterThan(before[i].outcome.metrics.test.y.mse)
    })
  })

  it('from a separate file leave it the same too', () => {
    const [first, second] = [
      { u: [1], v: [2], kind: ['a'], y: [3] },
      { y: [9, 8], kind: [1, 2], v: [1e5, 0], u: [null, 4] },
    ].map((test) => runAll(table, quick, tableOf(test)).map(({ model }) => model))
    expect(second).toEqual(first)
  })
})

it('reports the errors of the stored model, in the units of the target', () => {
  for (const { model, predicted, sides, outcome } of runAll(table, quick)) {
    expect(predict(JSON.parse(JSON.stringify(model)), table)).toEqual(predicted)
    for (const side of ['train', 'test']) {
      const only = (values) => Float64Array.from(values).filter((_, row) => sides[row] === SIDE[side])
      expect(outcome.metrics[side].y).toEqual(computeMetrics(only(cells.y), only(predicted[0])))
    }
    expect(outcome).toMatchObject({ trainRows: 64, testRows: 16 })
  }
})

it('gives every optimizer the same number of evaluations', () => {
  for (const { outcome, curve } of runAll(table, { ...quick, methods: [...OPTIMIZERS] })) {
    expect(outcome.evaluations).toBe(20)
    expect([...curve.evaluations]).toEqual([5, 10, 15, 20])
  }
})

it('hashes equal test rows alike, and no others', () => {
  const hashes = runAll(table, { ...quick, methods: ['linear', 'elm'], repeats: 2 }).map(
    (run) => run.outcome.splitHash,
  )
  expect(hashes).toEqual([hashes[0], hashes[0], hashes[2], hashes[2]])
  expect(hashes[0]).not.toBe(hashes[2])
})

it('fits several targets, whatever they are called', () => {
  const named = tableOf(
    Object.fromEntries([
      ['v', v],
      ['__proto__', v.map((x) => 2 * x)],
      ['constructor', v.map((x) => 5 - x)],
    ]),
  )
  const [{ outcome }] = runAll(named, { targets: ['__proto__', 'constructor'], methods: ['linear'] })
  expect(Object.entries(outcome.metrics.test).map(([name, { rmse }]) => [name, rmse < 1e-12])).toEqual([
    ['__proto__', true],
    ['constructor', true],
  ])
})

it('trains a final model on every row', () => {
  const { data, settings, plans } = setUp(table, { ...quick, methods: ['elm'], folds: 4 })
  const { outcome } = performRun(data, finalSettings(settings, 'elm'), { ...plans[0], fold: null }, {})
  expect(outcome).toMatchObject({ trainRows: ROWS, testRows: 0 })
  expect(outcome.metrics.test).toEqual({})
})

describe('a sweep', () => {
  it('builds the size with the least held-out error, not the one that fits best', () => {
    const [{ outcome, model }] = runAll(table, {
      ...quick,
      inputs: ['u', 'v'],
      methods: ['elm'],
      hidden: [1, 50, 8],
    })
    expect(outcome.sweep.map(({ hidden }) => hidden)).toEqual([8, 1, 50])
    expect(model).toEqual(
      runAll(table, { ...quick, inputs: ['u', 'v'], methods: ['elm'], hidden: [8] })[0].model,
    )
  })

  it('reports progress that only goes forward', () => {
    const { data, settings, plans } = setUp(table, { ...quick, methods: ['gwo'], hidden: [3, 5] })
    const fractions = []
    performRun(data, settings, plans[0], { onProgress: (fraction) => fractions.push(fraction) })
    expect(fractions).toEqual(fractions.toSorted((a, b) => a - b))
    expect(fractions.at(-1)).toBe(1)
  })
})
