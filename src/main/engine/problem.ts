import type { Network } from '#shared/model.ts'
import { forward } from './forward.ts'

/** The scaled training rows, and nothing else: what a fit may see. Both matrices are column-major. */
export interface Problem {
  rows: number
  features: number
  targets: number
  /** rows × features. */
  x: Float64Array
  /** rows × targets. */
  y: Float64Array
}

/** One fold of the fitness by k-fold error. Both lists hold rows of the problem. */
export interface InnerFold {
  train: Int32Array
  heldOut: Int32Array
}

export function selectRows(problem: Problem, rows: Int32Array): Problem {
  const select = (matrix: Float64Array, columns: number): Float64Array => {
    const part = new Float64Array(rows.length * columns)
    for (let column = 0; column < columns; column++) {
      const [from, to] = [column * problem.rows, column * rows.length]
      for (let i = 0; i < rows.length; i++) part[to + i] = matrix[from + rows[i]]
    }
    return part
  }
  const { features, targets, x, y } = problem
  return { rows: rows.length, features, targets, x: select(x, features), y: select(y, targets) }
}

/** Prediction less truth, one array a target. */
export function errorsOf(network: Network, { x, y, rows }: Problem): Float64Array[] {
  const errors = forward(network, x, rows)
  errors.forEach((column, target) => {
    for (let row = 0; row < rows; row++) column[row] -= y[target * rows + row]
  })
  return errors
}

export function meanProduct(a: Float64Array, b: Float64Array): number {
  let sum = 0
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i]
  return sum / a.length
}

export function meanSquare(errors: Float64Array): number {
  return meanProduct(errors, errors)
}
