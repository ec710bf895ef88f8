import { expect, test } from 'vitest'
import { referenceTable } from '#main/tasks/samples.ts'
import { mean } from '#shared/descriptive.ts'
import { DEMO_REQUEST } from '#shared/samples.ts'
import { range, tableOf } from '../../../support/columns.ts'
import { noise, runAll } from '../runs.ts'

const TEST_ROWS = 300
const REPEATS = 40

const sum = (x) => x.reduce((total, value) => total + value)
const line = (x, error) => [x[0] + 2 * x[1] + error / 2]

/** `law` gets a row's inputs and two standard normal draws, and `spread` reshapes each input's draw. */
function cellsOf({ rows, inputs, law, spread = (draw) => draw }, seed) {
  const draws = (stream) => noise(rows + TEST_ROWS, 1000 * seed + stream)
  const columns = range(inputs, (input) => draws(input).map(spread))
  const [errors, others] = [draws(999), draws(998)]
  const outputs = errors.map((error, row) =>
    law(
      columns.map((column) => column[row]),
      error,
      others[row],
    ),
  )
  return Object.fromEntries([
    ...columns.map((values, input) => [`x${input}`, values]),
    ...outputs[0].map((_, target) => [`y${target}`, outputs.map((row) => row[target])]),
  ])
}

function train(cells, rows, request) {
  const part = (from, to?) =>
    tableOf(Object.fromEntries(Object.entries(cells).map(([name, values]) => [name, values.slice(from, to)])))
  const targets = Object.keys(cells).filter((name) => name.startsWith('y'))
  return runAll(part(0, rows), { targets, ...request }, part(rows))
}

/** For each target, the mean test RMSE of GWO-ELM+ over that of the better of a line and the training mean. */
function errorRatios(setup, repeats) {
  const errors = range(repeats, (repeat) => {
    const cells = cellsOf(setup, repeat + 1)
    const runs = train(cells, setup.rows, { methods: ['linear', 'gwo-plus'], seed: repeat + 1 })
    const [linear, plus] = runs.map(({ outcome }) => outcome.metrics.test)
    return Object.keys(plus).map((target) => {
      const centre = mean(cells[target].slice(0, setup.rows))
      const flat = Math.sqrt(mean(cells[target].slice(setup.rows).map((value) => (value - centre) ** 2)))
      return [plus[target].rmse, linear[target].rmse, flat]
    })
  })
  return errors[0].map((_, target) => {
    const [plus, ...simple] = range(3, (method) => mean(errors.map((repeat) => repeat[target][method])))
    return plus / Math.min(...simple)
  })
}

test.each([
  ['20 rows', { rows: 20, inputs: 3, law: line }],
  ['16 rows of 8 inputs', { rows: 16, inputs: 8, law: (x, e) => [x[0] + 2 * x[1] + x[5] + e / 10] }],
  ['more inputs than rows', { rows: 20, inputs: 40, law: (x, e) => [sum(x) + e / 3] }],
  ['a pure-noise target', { rows: 100, inputs: 5, law: (_, e) => [e] }],
  ['a noisy line', { rows: 60, inputs: 10, law: (x, e) => [x[0] + x[1] - x[2] + 1.5 * e] }],
  ['outlying targets', { rows: 100, inputs: 4, law: (x, e, u) => line(x, u > 1.9 ? 80 * e : e) }],
  ['outlying inputs', { rows: 20, inputs: 3, law: line, spread: (x) => (Math.abs(x) > 2 ? 10 * x : x) }],
  ['long-tailed inputs', { rows: 60, inputs: 4, law: line, spread: (x) => Math.exp(1.5 * x) }],
  ['unlike targets', { rows: 40, inputs: 4, law: (x, e, u) => [...line(x, e / 50), 1000 * u, x[2] * x[3]] }],
])('with %s, it is within a tenth of the better of a line and the mean', (_, setup) => {
  for (const ratio of errorRatios(setup, REPEATS)) expect(ratio).toBeLessThan(1.1)
})

test.each([
  ['a curve in 20 rows', { rows: 20, inputs: 2, law: (x, e) => [x[0] ** 2 + x[1] + e / 5] }],
  [
    'the logarithms of long-tailed inputs',
    { rows: 30, inputs: 2, law: (x, e) => [sum(x.map(Math.log)) + e / 5], spread: (x) => Math.exp(1.5 * x) },
  ],
])('its caution still lets it find %s', (_, setup) => {
  expect(errorRatios(setup, 20)[0]).toBeLessThan(0.6)
})

test('it finds an exact line to rounding error', () => {
  const cells = cellsOf({ rows: 50, inputs: 3, law: (x) => line(x, 0) }, 1)
  expect(train(cells, 50, { methods: ['gwo-plus'] })[0].outcome.metrics.test.y0.rmse).toBeLessThan(1e-14)
})

test('on the noise-free reference problem it is no worse than GWO-ELM', () => {
  const runs = runAll(referenceTable(), { ...DEMO_REQUEST, methods: ['gwo', 'gwo-plus'] })
  const [classic, plus] = runs.map(({ outcome }) => outcome.metrics.test.y.mse)
  expect(plus).toBeLessThanOrEqual(classic)
})

test('test rows cannot affect the model, and a seed repeats it', () => {
  const rows = 120
  const cells = cellsOf(
    { rows, inputs: 3, law: (x, e) => [Math.log(x[0]) * x[1] + e / 5], spread: Math.exp },
    1,
  )
  const changed = Object.fromEntries(
    Object.entries(cells).map(([name, values]) => [
      name,
      values.map((v, row) => (row < rows ? v : 1e3 - 7 * v)),
    ]),
  )
  const modelOf = (table, seed) => train(table, rows, { methods: ['gwo-plus'], seed })[0].model
  const model = modelOf(cells, 1)
  expect(model.network.biases.length).toBeGreaterThan(0)
  expect(modelOf(changed, 1)).toEqual(model)
  expect(modelOf(cells, 2)).not.toEqual(model)
})
