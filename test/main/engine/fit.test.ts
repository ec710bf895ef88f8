import fc from 'fast-check'
import { Matrix } from 'ml-matrix'
import { describe, expect, test } from 'vitest'
import { fitNetwork } from '#main/engine/fit.ts'
import { selectRows } from '#main/engine/problem.ts'
import { ACTIVATIONS, OPTIMIZERS } from '#shared/settings.ts'
import { range } from '../../support/columns.ts'
import {
  expectClose,
  expectSameError,
  hiddenMatrix,
  leastSquares,
  makeProblem,
  matrixOf,
  meanSquare,
  OPTIONS,
  problemOf,
  trainingMse,
} from './problems.ts'

function fit(problem, method, options = {}, context = {}) {
  return fitNetwork(problem, method, { ...OPTIONS, ...options }, context)
}

function expectLeastSquares(problem, options) {
  const { network } = fit(problem, 'elm', options)
  const [H, T] = [hiddenMatrix(network, problem), matrixOf(problem.y, problem.rows)]
  expectClose(network.outputWeights, leastSquares(H, T, (options.ridge ?? 0) * problem.rows), 1e-6)
  return network
}

describe('output weights agree with ml-matrix', () => {
  test('on odd sizes, with any activation, several targets and ridge', () => {
    const cases = fc.record({
      rows: fc.integer({ min: 1, max: 400 }),
      features: fc.integer({ min: 4, max: 11 }),
      targets: fc.integer({ min: 1, max: 5 }),
      hidden: fc.integer({ min: 1, max: 23 }),
      activation: fc.constantFrom(...ACTIVATIONS),
      ridge: fc.constantFrom(0, 0, 1e-6, 0.1),
      seed: fc.nat(1000),
    })
    const check = (options) => void expectLeastSquares(makeProblem(options), options)
    fc.assert(fc.property(cases, check), { seed: 1, numRuns: 120 })
  })

  test.each(ACTIVATIONS)('with more %s neurons than rows', (activation) => {
    const problem = makeProblem({ rows: 13, features: 6, targets: 2 })
    const network = expectLeastSquares(problem, { activation, hidden: 141 })
    expectSameError(trainingMse(network, problem), 0)
  })

  test.each([67, 150])('with a triangle that is solved in pieces, on %i rows', (rows) => {
    expectLeastSquares(makeProblem({ rows, features: 11, targets: 2 }), { activation: 'tanh', hidden: 71 })
  })

  test.each(['hardlim', 'relu'])('where %s neurons repeat each other or are constant', (activation) => {
    const problem = makeProblem({ rows: 301, features: 1, levels: 9 })
    const network = expectLeastSquares(problem, { activation, hidden: 40 })
    const columns = hiddenMatrix(network, problem).transpose().to2DArray()
    if (activation === 'hardlim') expect(new Set(columns.map(String)).size).toBeLessThan(20)
  })

  test.each(ACTIVATIONS)('where every input is constant, with %s', (activation) => {
    const problem = problemOf(
      range(50, () => [0, 0]),
      range(50, (i) => [i / 50]),
    )
    expectSameError(
      trainingMse(expectLeastSquares(problem, { activation }), problem),
      (50 ** 2 - 1) / 12 / 50 ** 2,
    )
  })
})

describe('linear', () => {
  test('is least squares with an intercept, whatever the ridge', () => {
    const problem = makeProblem({ rows: 211, features: 7, targets: 3 })
    const { linear, biases } = fit(problem, 'linear', { ridge: 1 }).network
    const X = matrixOf(problem.x, 211).addColumn(range(211, () => 1))
    expectClose([...linear.weights, linear.intercepts], leastSquares(X, matrixOf(problem.y, 211)), 1e-12)
    expect(biases).toEqual([])
  })

  test('shares a weight between duplicate inputs, and gives a constant one none', () => {
    const a = range(40, Math.sin)
    const problem = problemOf(
      a.map((value) => [value, value, 0.5]),
      a.map((value) => [3 + 2 * value]),
    )
    const { linear } = fit(problem, 'linear').network
    expectClose([...linear.weights, linear.intercepts], new Matrix([[1], [1], [0], [3]]), 1e-12)
  })
})

describe("the curve's last point is the model's training MSE", () => {
  const problems = {
    exact: makeProblem({ rows: 700, features: 2, noise: 0 }),
    noisy: makeProblem({ rows: 700, features: 6, targets: 2 }),
    'noisy, with one input': makeProblem({ rows: 300, features: 1 }),
    'repeated rows': makeProblem({ rows: 500, features: 3, levels: 3 }),
    'fewer rows than neurons': makeProblem({ rows: 17, features: 4 }),
  }
  describe.each(Object.keys(problems))('%s', (name) => {
    test.each(ACTIVATIONS.flatMap((activation) => [20, 60].map((hidden) => ({ activation, hidden }))))(
      '$hidden $activation neurons',
      (options) => {
        const { network, curve } = fit(problems[name], 'gwo', options)
        expectSameError(curve.fitness.at(-1), trainingMse(network, problems[name]))
      },
    )
  })

  test('where a search hunts for rounding noise among neurons that are nearly alike', () => {
    const problem = makeProblem({ rows: 30, features: 1, noise: 0.3 })
    for (const seed of range(20)) {
      const { network, curve } = fit(problem, 'ssa', { hidden: 20, seed })
      expectSameError(curve.fitness.at(-1), trainingMse(network, problem))
    }
  })

  test('plus the penalty, with ridge', () => {
    const { network, curve } = fit(problems.noisy, 'gwo', { ridge: 1e-3 })
    const penalty = (1e-3 * new Matrix(network.outputWeights).norm() ** 2) / 2
    expectSameError(curve.fitness.at(-1), trainingMse(network, problems.noisy) + penalty)
  })
})

function foldsOf(rows, count, isOrdered) {
  const all = Int32Array.from(range(rows))
  const part = (row) => (isOrdered ? Math.floor((row * (count + 1)) / rows) - 1 : row % count)
  return range(count, (fold) => ({
    train: all.filter((row) => (isOrdered ? part(row) < fold : part(row) !== fold)),
    heldOut: all.filter((row) => part(row) === fold),
  }))
}

test.each([
  { isOrdered: false, ridge: 0, hidden: 9 },
  { isOrdered: true, ridge: 1e-3, hidden: 9 },
  { isOrdered: false, ridge: 1e-4, hidden: 131 },
])('fitness by inner folds is the held-out MSE: %o', ({ isOrdered, ridge, hidden }) => {
  const problem = makeProblem({ rows: 205, features: 4, targets: 2 })
  const innerFolds = foldsOf(problem.rows, 3, isOrdered)
  const { network, curve } = fit(problem, 'gwo', { innerFolds, ridge, hidden, iterations: 3 })
  const matrices = (rows) => {
    const part = selectRows(problem, rows)
    return [hiddenMatrix(network, part), matrixOf(part.y, part.rows)]
  }
  const errors = innerFolds.flatMap(({ train, heldOut }) => {
    const [H, T] = matrices(heldOut)
    return H.mmul(leastSquares(...matrices(train), ridge * train.length))
      .sub(T)
      .to2DArray()
  })
  expectSameError(curve.fitness.at(-1), meanSquare(new Matrix(errors)))
})

describe('abandoning changes no bit', () => {
  const noisy = makeProblem({ rows: 600, features: 5, targets: 2 })
  const exact = makeProblem({ rows: 600, features: 2, noise: 0 })
  const expectSameSearch = (problem, method, options) =>
    expect(fit(problem, method, options)).toEqual(fit(problem, method, options, { abandons: false }))

  test.each(OPTIMIZERS)('of %s', (method) => {
    expectSameSearch(noisy, method, { iterations: 15 })
    expectSameSearch(exact, method, { iterations: 15, hidden: 20 })
  })

  test.each(ACTIVATIONS)('with %s, ridge or inner folds', (activation) => {
    expectSameSearch(noisy, 'gwo', { activation, iterations: 15 })
    expectSameSearch(noisy, 'gwo', { activation, ridge: 1e-4 })
    expectSameSearch(exact, 'gwo', { activation, innerFolds: foldsOf(600, 4, false) })
  })
})

test('one seed gives one model, and different seeds differ', () => {
  const problem = makeProblem({ rows: 100, features: 3 })
  for (const method of ['elm', 'gwo']) {
    expect(fit(problem, method)).toEqual(fit(problem, method))
    expect(fit(problem, method).network.weights).not.toEqual(
      fit(problem, method, { seed: 2 }).network.weights,
    )
  }
})

test('a search spends its budget, stays in bounds and never ends worse than the plain ELM', () => {
  const problem = makeProblem({ rows: 100, features: 3 })
  const fractions = []
  const { network, curve, evaluations } = fit(
    problem,
    'gwo',
    {},
    { onProgress: (fraction) => fractions.push(fraction) },
  )
  expect(evaluations).toBe(48)
  expect([...curve.evaluations]).toEqual([8, 16, 24, 32, 40, 48])
  expect(fractions).toEqual([...curve.evaluations].map((spent) => spent / 48))
  expect(network.weights.flat().every((weight) => Math.abs(weight) <= 1)).toBe(true)
  expect(network.biases.every((bias) => bias >= 0 && bias <= 1)).toBe(true)
  expect(curve.fitness[0]).toBeLessThanOrEqual(trainingMse(fit(problem, 'elm').network, problem) * (1 + 1e-9))
})
