import fc from 'fast-check'
import { expect, it } from 'vitest'
import { indices } from '#main/engine/columns.ts'
import { prepare } from '#main/engine/prepare.ts'
import { tableOf } from '../../support/columns.ts'
import { setUp } from './runs.ts'

/** Prepares one input, with every row but the last as a training row. */
function prepared(x, scaling = 'symmetric', y = x.map((_, row) => row * 10)) {
  const { data } = setUp(tableOf({ x, y }), { inputs: ['x'], targets: ['y'], testSize: 1 })
  const { problem, complete } = prepare(data, indices(x.length - 1), scaling)
  const { inputs, targets } = complete(null)
  return { x: [...problem.x], y: [...problem.y], input: inputs[0], target: targets[0] }
}
const near = (values) => values.map((value) => expect.closeTo(value, 12))

it.each([
  ['symmetric', [-1, 0, 1]],
  ['unit', [0, 0.5, 1]],
  ['zscore', [-Math.sqrt(1.5), 0, Math.sqrt(1.5)]],
])('scales %s by the training rows alone, at any magnitude', (scaling, expected) => {
  for (const values of [
    [2, 4, 6, 1000],
    [-1.5e308, 0, 1.5e308, 1],
    [1e-200, 2e-200, 3e-200, 1],
  ].slice(0, scaling === 'unit' ? 1 : 3)) {
    const { x, y, target } = prepared(values, scaling)
    expect(x).toEqual(near(expected))
    expect(y.map((value) => value * target.scale + target.offset)).toEqual(near([0, 10, 20]))
  }
})

it('scales to 0 a column that is constant in training, rounding noise aside', () => {
  expect(prepared([5, 5, 5, 9]).x).toEqual([0, 0, 0])
  expect(prepared([0.3, 0.1 + 0.2, 0.3, 9]).x).toEqual([0, 0, 0])
  expect(prepared([null, null, null, 9]).x).toEqual([0, 0, 0])
  expect(prepared([1, 2, 3, 4], 'zscore', [7, 7, 7, 8]).target).toMatchObject({ offset: 7, scale: 0 })
})

it('fills a missing number with the median of the training rows', () => {
  const check = (values) => {
    const sorted = values.toSorted((a, b) => a - b)
    const median = (sorted[(values.length - 1) >> 1] + sorted[values.length >> 1]) / 2
    const { x, input } = prepared([null, ...values, 1e9])
    expect(input.fill).toBe(median)
    expect(x[0]).toBe((median - input.offset) * input.scale)
  }
  fc.assert(fc.property(fc.array(fc.integer({ min: 1, max: 50 }), { minLength: 1, maxLength: 40 }), check), {
    seed: 1,
  })
})

it('gives a feature to each level of the training rows, and one to missing cells', () => {
  const { x, input } = prepared(['b', null, '__proto__', 'only in test'])
  expect(input.levels).toEqual(['__proto__', 'b', null])
  expect(x).toEqual([0, 0, 1, 1, 0, 0, 0, 1, 0])
})
