import fc from 'fast-check'
import { Matrix } from 'ml-matrix'
import { expect, test } from 'vitest'
import { forward } from '#main/engine/forward.ts'
import { createRandom } from '#main/engine/random.ts'
import { ACTIVATIONS } from '#shared/settings.ts'
import { range } from '../../support/columns.ts'
import { ACTIVATE, expectClose, hiddenMatrix, makeProblem, matrixOf } from './problems.ts'

function activate(activation, values) {
  const network = { activation, weights: [[1]], biases: [0], outputWeights: [[1]], linear: null }
  return [...forward(network, Float64Array.from(values), values.length)[0]]
}

test.each(ACTIVATIONS)('%s is right to the last few bits', (activation) => {
  const values = [0, 1e-300, -1e-9, 700, -700, 1e5, -123456.789, ...range(8001, (i) => (i - 4000) / 99)]
  const errors = activate(activation, values).map((value, i) =>
    Math.abs(value - ACTIVATE[activation](values[i])),
  )
  expect(Math.max(...errors)).toBeLessThan(1e-15)
})

test('inputs far outside the training range still give bounded neurons', () => {
  const far = [1e300, -1e300, 1e17, -3e22]
  expect(activate('sigmoid', far).map(Math.round)).toEqual([1, 0, 1, 0])
  expect(activate('tanh', far)).toEqual([1, -1, 1, -1])
  for (const value of activate('sine', far)) expect(Math.abs(value)).toBeLessThanOrEqual(1)
})

test('a network of any shape gives what ml-matrix gives', () => {
  const shapes = fc.record({
    rows: fc.integer({ min: 1, max: 300 }),
    features: fc.integer({ min: 1, max: 9 }),
    targets: fc.integer({ min: 1, max: 4 }),
    hidden: fc.integer({ min: 0, max: 9 }),
    activation: fc.constantFrom(...ACTIVATIONS),
    hasLine: fc.boolean(),
  })
  const check = ({ hidden, activation, hasLine, ...shape }) => {
    const { normal } = createRandom(1, 'weights')
    const matrix = (rows, columns) => range(rows, () => range(columns, normal))
    const problem = makeProblem(shape)
    const { rows, features, targets, x } = problem
    const line = { weights: matrix(features, targets), intercepts: range(targets, normal) }
    const network = {
      activation,
      weights: matrix(hidden, features),
      biases: range(hidden, normal),
      outputWeights: matrix(hidden, targets),
      linear: hasLine || hidden === 0 ? line : null,
    }
    const expected = Matrix.zeros(rows, targets)
    if (hidden > 0) expected.add(hiddenMatrix(network, problem).mmul(new Matrix(network.outputWeights)))
    if (network.linear)
      expected.add(matrixOf(x, rows).mmul(new Matrix(line.weights))).addRowVector(line.intercepts)
    expectClose(new Matrix(forward(network, x, rows)).transpose(), expected, 1e-13)
  }
  fc.assert(fc.property(shapes, check), { seed: 1, numRuns: 80 })
})

test('a row gives the same bits whatever rows are around it', () => {
  const network = {
    activation: 'tanh',
    weights: [[0.3], [-0.7], [0.9]],
    biases: [0.1, 0.2, 0.3],
    outputWeights: [[3], [5], [-7]],
    linear: null,
  }
  const x = Float64Array.from(range(131, Math.sin))
  const alone = [...x].map((value) => forward(network, Float64Array.of(value), 1)[0][0])
  expect([...forward(network, x, x.length)[0]]).toEqual(alone)
})
