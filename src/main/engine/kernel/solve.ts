import { Matrix, solve } from 'ml-matrix'
import { doubles, kernel, place, residentVector, withScratch, words, type Address } from './kernel.ts'
import { allocateWorkspaces, type LoadedProblem } from './load.ts'

/** ml-matrix does not know that a matrix is triangular, and takes cubic time, so it gets small pieces. */
const LARGEST_PIECE = 64

/** The output weights β, neurons × targets, that go with a layer's weights. */
export function solveOutputWeights(problem: LoadedProblem, weights: Float64Array): number[][] {
  return withScratch(() => {
    const { routines } = kernel()
    const { address, neurons, targets } = problem
    const { workspaces: workspace } = allocateWorkspaces(problem, 1)
    const residual = routines.residualByQr(address, workspace, place(weights), Infinity)
    const rank = routines.pivotRank(workspace)
    const factor = routines.pivotedFactor(workspace)
    const R = readColumns(problem, factor, 0, neurons, neurons).transpose()
    const Z = readColumns(problem, factor, neurons, targets, neurons).transpose()

    // R β = Z, where only the first `rank` rows and columns count.
    let beta = Matrix.zeros(neurons, targets)
    if (rank > 0) {
      const counted = Z.subMatrix(0, rank - 1, 0, targets - 1)
      beta.setSubMatrix(solveTriangle(R.subMatrix(0, rank - 1, 0, rank - 1), counted), 0, 0)
      if (rank < neurons) {
        // Moore-Penrose shares the weight among neurons that repeat each other. Where they only nearly do, that
        // would move the error away from the fitness that was scored, so those that do not count keep no weight.
        const shortest = shortestWeights(problem, workspace, counted)
        const change =
          R.mmul(shortest).sub(Z).norm() ** 2 - Z.subMatrix(rank, neurons - 1, 0, targets - 1).norm() ** 2
        // RMSE may move by a ten-millionth of itself, or by 1e-9 where it is near zero.
        if (Math.abs(change) <= 2e-7 * residual + 1e-18 * problem.rows * targets) beta = shortest
      }
    }

    const byNeuron = new Array<number[]>(neurons)
    words(routines.pivotOrder(workspace), neurons).forEach(
      (neuron, row) => (byNeuron[neuron] = beta.getRow(row)),
    )
    return byNeuron
  })
}

/** The first `length` entries of some columns of a square in the kernel, as the rows of a matrix. */
function readColumns(
  { address }: LoadedProblem,
  square: Address,
  first: number,
  count: number,
  length: number,
): Matrix {
  const stride = kernel().routines.squareSide(address) * 8
  return new Matrix(Array.from({ length: count }, (_, i) => doubles(square + (first + i) * stride, length)))
}

/** Solves U X = Z for an upper triangle U, from the bottom up. */
function solveTriangle(U: Matrix, Z: Matrix): Matrix {
  if (U.rows <= LARGEST_PIECE) return solve(U, Z)
  const [middle, last] = [U.rows >> 1, U.rows - 1]
  const rowsOfZ = (from: number, to: number): Matrix => Z.subMatrix(from, to, 0, Z.columns - 1)
  const bottom = solveTriangle(U.subMatrix(middle, last, middle, last), rowsOfZ(middle, last))
  const rest = rowsOfZ(0, middle - 1).sub(U.subMatrix(0, middle - 1, middle, last).mmul(bottom))
  const top = solveTriangle(U.subMatrix(0, middle - 1, 0, middle - 1), rest)
  return new Matrix([...top.to2DArray(), ...bottom.to2DArray()])
}

/** See assembly/shortest.ts. */
function shortestWeights(problem: LoadedProblem, workspace: Address, Z: Matrix): Matrix {
  const { routines } = kernel()
  const U = readColumns(problem, routines.reduceToSquare(problem.address, workspace), 0, Z.rows, Z.rows)
  const byTarget = solveTriangle(U, Z)
    .transpose()
    .to2DArray()
    .map((solution) => {
      const weights = residentVector(problem.neurons)
      weights.set(solution)
      routines.reflectBack(problem.address, workspace, place(weights))
      return weights
    })
  return new Matrix(byTarget).transpose()
}
