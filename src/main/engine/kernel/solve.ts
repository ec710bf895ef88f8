import { Matrix, QrDecomposition, solve } from 'ml-matrix'
import { doubles, kernel, place, withScratch, words } from './kernel.ts'
import { allocateWorkspaces, type LoadedProblem } from './load.ts'

/** The output weights β, neurons × targets, that go with a layer's weights. */
export function solveOutputWeights(problem: LoadedProblem, weights: Float64Array): number[][] {
  return withScratch(() => {
    const { routines } = kernel()
    const { address, neurons, targets } = problem
    const { workspaces: workspace } = allocateWorkspaces(problem, 1)
    const residual = routines.residualByQr(address, workspace, place(weights), Infinity)

    const side = routines.squareSide(address)
    const factor = doubles(routines.pivotedFactor(workspace), side * side)
    const part = (first: number, columns: number): Matrix => {
      const matrix = new Matrix(neurons, columns)
      for (let row = 0; row < neurons; row++) {
        for (let column = 0; column < columns; column++)
          matrix.set(row, column, factor[(first + column) * side + row])
      }
      return matrix
    }
    // The squared error by which RMSE would move a tenth of a millionth, or 1e-10 where it is near zero.
    const slack = 2e-7 * residual + 1e-20 * problem.rows * targets
    const beta = solvePivoted(part(0, neurons), part(neurons, targets), routines.pivotRank(workspace), slack)

    const byNeuron = new Array<number[]>(neurons)
    words(routines.pivotOrder(workspace), neurons).forEach(
      (neuron, row) => (byNeuron[neuron] = beta.getRow(row)),
    )
    return byNeuron
  })
}

/** Solves R β = Z, where only the first `rank` rows of R are more than rounding noise. */
function solvePivoted(R: Matrix, Z: Matrix, rank: number, slack: number): Matrix {
  const beta = Matrix.zeros(R.columns, Z.columns)
  if (rank === 0) return beta
  const rowsOf = (matrix: Matrix, columns: number): Matrix => matrix.subMatrix(0, rank - 1, 0, columns - 1)
  const basic = beta.setSubMatrix(solve(rowsOf(R, rank), rowsOf(Z, Z.columns)), 0, 0)
  if (rank === R.columns) return basic

  // Moore-Penrose shares the weight among neurons that repeat each other. Where they only nearly do, that
  // changes the error from the fitness that was scored, and those that do not count get no weight instead.
  const { orthogonalMatrix, upperTriangularMatrix } = new QrDecomposition(rowsOf(R, R.columns).transpose())
  const shortest = orthogonalMatrix.mmul(solve(upperTriangularMatrix.transpose(), rowsOf(Z, Z.columns)))
  const errors = R.mmul(shortest).sub(Z)
  const scored = Z.subMatrix(rank, Z.rows - 1, 0, Z.columns - 1)
  return Math.abs(errors.norm() ** 2 - scored.norm() ** 2) <= slack ? shortest : basic
}
