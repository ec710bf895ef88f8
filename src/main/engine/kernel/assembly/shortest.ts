// With fewer neurons that count than neurons, many output weights fit equally well, and Moore-Penrose takes the
// shortest. Reflections from the right turn the wide factor [R₁ R₂] into [U 0]. The shortest β is then the solution
// of U, followed by zeros and reflected back.
import { Problem, Workspace } from './problem'
import { reflect, reflectEntry } from './qr'
import { addScaled, cell, dot } from './vector'

/** Reflects a vector of N by the reflection that `reduceToSquare` made from one row. */
function reflectByRow(problem: Problem, workspace: Workspace, row: usize, vector: usize): void {
  const rank = workspace.rank
  const length = problem.neurons - rank
  const tail = cell(workspace.sums, problem.stride, rank, row)
  const head = load<f64>(workspace.strip + row * 8)
  const scale = -1 / (head * load<f64>(cell(workspace.sums, problem.stride, row, row)))
  const weight = reflectEntry(vector + row * 8, dot(tail, vector + rank * 8, length), head, scale)
  addScaled(vector + rank * 8, tail, -weight, length)
}

/** After revealRank: returns the address of Uᵀ, whose side is the rank. */
export function reduceToSquare(problem: Problem, workspace: Workspace): usize {
  const stride = problem.stride
  const rank = workspace.rank
  const rows = workspace.sums
  for (let row: usize = 0; row < rank; row++) {
    for (let column: usize = 0; column < problem.neurons; column++) {
      store<f64>(cell(rows, stride, column, row), load<f64>(cell(workspace.work, stride, row, column)))
    }
  }
  for (let row = rank; row-- > 0;) {
    const tail = cell(rows, stride, rank, row)
    const head = reflect(cell(rows, stride, row, row), dot(tail, tail, problem.neurons - rank))
    store<f64>(workspace.strip + row * 8, head)
    for (let earlier: usize = 0; earlier < row; earlier++)
      reflectByRow(problem, workspace, row, rows + earlier * stride)
  }
  return rows
}

/** After reduceToSquare: turns a solution of U, padded with zeros to N, into output weights in pivot order. */
export function reflectBack(problem: Problem, workspace: Workspace, weights: usize): void {
  for (let row: usize = 0; row < workspace.rank; row++) reflectByRow(problem, workspace, row, weights)
}
