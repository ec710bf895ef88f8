// Problems for the kernel's tests, and the plain arithmetic that they are checked against.
import { Matrix, SingularValueDecomposition } from 'ml-matrix'
import { expect } from 'vitest'
import { forward } from '#main/engine/forward.ts'
import { createRandom } from '#main/engine/random.ts'

export const ACTIVATE = {
  sigmoid: (z) => 1 / (1 + Math.exp(-z)),
  tanh: Math.tanh,
  sine: Math.sin,
  relu: (z) => Math.max(0, z),
  hardlim: (z) => (z >= 0 ? 1 : 0),
}

export const OPTIONS = {
  hidden: 10,
  activation: 'sigmoid',
  population: 8,
  iterations: 6,
  ridge: 0,
  seed: 1,
  innerFolds: null,
}

export function problemOf(xRows, yRows) {
  const flat = (rows) => Float64Array.from(new Matrix(rows).transpose().to1DArray())
  return {
    rows: xRows.length,
    features: xRows[0].length,
    targets: yRows[0].length,
    x: flat(xRows),
    y: flat(yRows),
  }
}

/** Smooth targets of inputs in [-1, 1]. With `levels`, each input takes only that many values, so rows repeat. */
export function makeProblem({ rows, features, targets = 1, noise = 0.1, levels = 0, seed = 1 }) {
  const random = createRandom(seed, 'test problem')
  const draw = () => (levels ? (2 * random.integer(levels)) / (levels - 1) : 2 * random.next()) - 1
  const x = Array.from({ length: rows }, () => Array.from({ length: features }, draw))
  const y = x.map((row) =>
    Array.from({ length: targets }, (_, target) => {
      const signal = (row[0] ** 2 + Math.sin((target + 1) * row.at(-1))) / 2
      return signal + noise * random.normal()
    }),
  )
  return problemOf(x, y)
}

export function matrixOf(columnMajor, rows) {
  return Matrix.from1DArray(columnMajor.length / rows, rows, columnMajor).transpose()
}

export function hiddenMatrix({ weights, biases, activation }, { x, rows }) {
  const sums = matrixOf(x, rows).mmul(new Matrix(weights).transpose()).addRowVector(biases)
  return new Matrix(sums.to2DArray().map((row) => row.map((z) => ACTIVATE[activation](z))))
}

/** H⁺ T, or with a penalty the ridge solution, by ml-matrix's SVD. */
export function leastSquares(H, T, penalty = 0) {
  const svd = new SingularValueDecomposition(H, { autoTranspose: true })
  const cutOff = 1e-12 * Math.max(...svd.diagonal)
  const gains = svd.diagonal.map((sigma) => (sigma > cutOff ? sigma / (sigma * sigma + penalty) : 0))
  const projected = svd.leftSingularVectors.transpose().mmul(T)
  return svd.rightSingularVectors.mmul(projected.mulColumnVector(gains.slice(0, projected.rows)))
}

export function meanSquare(matrix) {
  return matrix.norm() ** 2 / matrix.size
}

export function trainingMse(network, { x, y, rows }) {
  const outputs = forward(network, x, rows).flatMap((column) => [...column])
  return outputs.reduce((sum, output, i) => sum + (output - y[i]) ** 2, 0) / y.length
}

/** Near zero error two correct evaluations differ by rounding, so they are compared as RMSE with a floor. */
export function expectSameError(mse, expected) {
  const rmse = Math.sqrt(expected)
  expect(Math.abs(Math.sqrt(mse) - rmse)).toBeLessThanOrEqual(1e-6 * rmse + 1e-9)
}

export function expectClose(actual, expected, tolerance) {
  const scale = Math.max(1, Matrix.abs(expected).max())
  expect(Matrix.sub(actual, expected).abs().max()).toBeLessThanOrEqual(tolerance * scale)
}
