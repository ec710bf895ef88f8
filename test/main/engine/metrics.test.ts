import { expect, it } from 'vitest'
import { computeMetrics } from '#main/engine/metrics.ts'

const metrics = (actual, predicted) => computeMetrics(Float64Array.from(actual), Float64Array.from(predicted))
const [actual, predicted] = [
  [3, -0.5, 2, 7],
  [2.5, 0, 2, 8],
]

it('agrees with scikit-learn and SciPy', () => {
  const expected = {
    mse: 0.375,
    rmse: 0.6123724356957945,
    mae: 0.5,
    mape: 32.73809523809524,
    r2: 0.9486081370449679,
    r: 0.98486961844827,
    bias: 0.25,
    rpd: 5.093568929978709,
  }
  const found = metrics(actual, predicted)
  for (const [name, value] of Object.entries(expected)) expect(found[name], name).toBeCloseTo(value, 12)
  expect(found.undefined).toEqual({})
})

it.each([
  [[0, 1, 2], [1, 1, 3], { mape: 'zeroActual' }],
  [[0.1, 0.1, 0.1], [1, 2, 3], { r2: 'constantActual', r: 'constantActual', rpd: 'constantActual' }],
  [[5], [4], { r2: 'constantActual', r: 'constantActual', rpd: 'constantActual' }],
  [[1, 2, 3], [0.1, 0.1, 0.1], { r: 'constantPrediction' }],
  [[1, 2, 3], [1, 2, 3], { rpd: 'zeroError' }],
  [[1e200, 2e200], [2e200, 4e200], { mse: 'overflow' }],
])('leaves figures of %j against %j undefined, with the reason', (truth, guess, reasons) => {
  const { undefined: found, ...figures } = metrics(truth, guess)
  expect(found).toEqual(reasons)
  for (const [name, value] of Object.entries(figures)) expect(value === null, name).toBe(name in reasons)
})

it.each([1e-200, 1e200])('gives the same relative figures in units of %d', (unit) => {
  const plain = metrics(actual, predicted)
  const scaled = metrics(...[actual, predicted].map((values) => values.map((value) => value * unit)))
  for (const name of ['r2', 'r', 'rpd', 'mape']) expect(scaled[name]).toBeCloseTo(plain[name], 12)
  expect(scaled.rmse / unit).toBeCloseTo(plain.rmse, 12)
})
