import { expect, it } from 'vitest'
import { predict } from '#main/engine/predict.ts'
import { range, tableOf } from '../../support/columns.ts'

const model = {
  version: 1,
  method: 'elm',
  inputs: [
    { kind: 'number', name: 'x', min: 0, max: 4, offset: 2, scale: 0.5, fill: 3, log: null },
    { kind: 'category', name: 'grade', levels: ['01', 'A', null] },
  ],
  targets: [{ name: 'y', min: 0, max: 1, offset: 100, scale: 10 }],
  network: {
    activation: 'tanh',
    weights: [[1, 0.1, 0.2, 0.3]],
    biases: [0.5],
    outputWeights: [[2]],
    linear: { weights: [[1], [0], [0], [0]], intercepts: [-1] },
  },
}
const byHand = (x, shift) => (2 * Math.tanh((x - 2) / 2 + shift + 0.5) + (x - 2) / 2 - 1) * 10 + 100
const predicted = (cells, used = model) => [...predict(used, tableOf(cells))[0]]
const near = (values) => values.map((value) => expect.closeTo(value, 10))

it('matches columns by name, fills what is missing and does not clip', () => {
  expect(predicted({ extra: [0, 0, 0, 0], grade: ['A', null, 'new', '01'], x: [1, 2, null, 50] })).toEqual(
    near([byHand(1, 0.2), byHand(2, 0.3), byHand(3, 0), byHand(50, 0.1)]),
  )
})

it('takes labels that were read as numbers, and numbers that were read as labels', () => {
  expect(predicted({ x: ['1'], grade: [1] })).toEqual(near([byHand(1, 0.1)]))
  expect(predicted({ x: [null], grade: [null] })).toEqual(near([byHand(3, 0.3)]))
})

it('evens out a skewed input before scaling it', () => {
  const inputs = model.inputs.with(0, { ...model.inputs[0], log: { origin: 1, width: 2 } })
  expect(predicted({ x: [7, -5], grade: ['A', 'A'] }, { ...model, inputs })).toEqual(
    near([byHand(Math.log(4), 0.2), byHand(-Math.log(4), 0.2)]),
  )
})

it('names the columns that are absent', () => {
  expect(() => predicted({ other: [1] })).toThrow(/no column "x", "grade"/)
})

it('gives every row of a long table its own value', () => {
  const x = range(150_001, Math.sin)
  const values = predicted({ x, grade: x.map(() => 'A') })
  expect(values.filter((value, row) => Math.abs(value - byHand(x[row], 0.2)) < 1e-10)).toHaveLength(x.length)
})
