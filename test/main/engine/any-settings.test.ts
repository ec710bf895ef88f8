import fc from 'fast-check'
import { expect, it } from 'vitest'
import { AppError } from '#shared/errors.ts'
import { ACTIVATIONS, SCALINGS } from '#shared/settings.ts'
import { days, range, tableOf } from '../../support/columns.ts'
import { runAll } from './runs.ts'

const numbers = fc.option(fc.integer({ min: -3, max: 3 }), { freq: 12 })
const rows = fc.array(
  fc.tuple(numbers, numbers, fc.option(fc.constantFrom(...'abcde')), fc.option(fc.constant(0), { freq: 15 })),
  { minLength: 1, maxLength: 40, size: 'max' },
)
const shared = {
  hidden: fc.constantFrom([1], [9], [2, 4]),
  activation: fc.constantFrom(...ACTIVATIONS).map((name) => [name]),
  scaling: fc.constantFrom(...SCALINGS),
  fitness: fc.constantFrom('train', 'cv'),
}
const optional = (fields) => fc.record(fields, { requiredKeys: [] })
const requests = fc.tuple(
  optional(shared),
  fc.constantFrom({}, { testSize: 1 }, { testSize: 0.6 }, { folds: 2 }, { folds: 5 }),
  fc.oneof(
    optional({ split: fc.constantFrom('random', 'ordered'), group: fc.constant('kind') }),
    fc.record({
      lags: fc.integer({ min: 1, max: 4 }),
      horizon: fc.integer({ min: 1, max: 3 }),
      inputs: fc.subarray(['x']),
    }),
  ),
)

it('gives finite predictions or a clear refusal, for any small untidy table and any settings', () => {
  let trained = 0
  const check = (cells, parts) => {
    const [x, y, kind, hasDate] = range(4, (column) => cells.map((row) => row[column]))
    const day = days(cells.length).map((date, row) => (hasDate[row] === null ? null : date))
    const request = Object.assign(
      { methods: ['linear', 'elm', 'gwo'], population: 4, iterations: 2 },
      ...parts,
    )
    try {
      for (const { predicted, outcome } of runAll(tableOf({ day, x, kind, y }), request)) {
        expect(predicted.every((values) => values.every(Number.isFinite))).toBe(true)
        expect(outcome.testRows).toBeGreaterThan(0)
        expect(outcome.sweep.every(({ heldOutRmse }) => heldOutRmse >= 0)).toBe(true)
      }
      trained++
    } catch (error) {
      if (!(error instanceof AppError)) throw error
      expect(error.message).not.toMatch(/NaN|undefined|Infinity|\s-\d/)
    }
  }
  fc.assert(fc.property(rows, requests, check), { seed: 1, numRuns: 150 })
  expect(trained).toBeGreaterThan(50)
})
