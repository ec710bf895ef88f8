// Streaming QR: each block of [H T] is folded into one upper triangle [R Z; 0 C]. Then R β = Z gives the output
// weights, and the squares of the corner C add up to the residual, with no need for β.
import { addProducts, BLOCK_ROWS, COLUMN, subtractProducts, TILE } from './block'
import { fillBlock, Problem, squareBytes, Workspace } from './problem'
import { addScaled, cell, dot, increase, roundUp } from './vector'

/** Repeated columns leave rounding errors of rounding errors, which must not reach the subnormal range. */
const NEGLIGIBLE_SQUARES = 1e-200
const DENSE = usize.MAX_VALUE

/**
 * Makes the Householder reflection that moves a vector's tail, of squared length `squares`, into its first
 * entry at `pivot`. Updates that entry and returns the reflection's head h: with u = (h, tail), the reflection
 * is I + u uᵀ / (h · new entry).
 */
export function reflect(pivot: usize, squares: f64): f64 {
  const entry = load<f64>(pivot)
  const length = copysign(sqrt(entry * entry + squares), entry)
  store<f64>(pivot, -length)
  return entry + length
}

/** Applies a reflection to a column's entry in the triangle, and returns the multiple of the tail to subtract. */
export function reflectEntry(entry: usize, product: f64, head: f64, scale: f64): f64 {
  const weight = (head * load<f64>(entry) + product) * scale
  increase(entry, -weight * head)
  return weight
}

/** Reflects one column of a tile into the triangle, with the rest of its tile. Notes its head and scale. */
function reflectInTile(
  diagonal: usize,
  stride: usize,
  tail: usize,
  rest: usize,
  rows: usize,
  note: usize,
): void {
  const squares = dot(tail, tail, rows)
  v128.store(note, f64x2.splat(0))
  if (squares < NEGLIGIBLE_SQUARES) return
  const head = reflect(diagonal, squares)
  const scale = -1 / (head * load<f64>(diagonal))
  store<f64>(note, head)
  store<f64>(note, scale, 8)
  for (let next: usize = 1; next <= rest; next++) {
    const column = tail + next * COLUMN
    addScaled(
      column,
      tail,
      -reflectEntry(diagonal + next * stride, dot(tail, column, rows), head, scale),
      rows,
    )
  }
}

/**
 * Folds the workspace's block into a triangle, and spoils the block. If the block is itself a triangle's rows from
 * row `first` on, its zeros are passed over; for any other block `first` is DENSE.
 */
export function foldBlock(
  problem: Problem,
  workspace: Workspace,
  blockRows: usize,
  triangle: usize,
  first: usize,
): void {
  const stride = problem.stride
  const used = roundUp(problem.columns, TILE)
  const notes = workspace.strip
  const weights = notes + TILE * TILE * 8
  for (let start: usize = first === DENSE ? 0 : first - (first % TILE); start < used; start += TILE) {
    const rows = first === DENSE ? blockRows : min(blockRows, roundUp(start + TILE - first, 8))
    const tile = workspace.block + start * COLUMN
    for (let i: usize = 0; i < TILE; i++) {
      const diagonal = cell(triangle, stride, start + i, start + i)
      reflectInTile(diagonal, stride, tile + i * COLUMN, TILE - 1 - i, rows, notes + i * 16)
    }
    const later = used - start - TILE
    if (later === 0) break

    // The later columns take the tile's three reflections in two passes instead of six. Each product with a
    // tail is corrected for what the earlier reflections would have taken from the column.
    const overlap10 = dot(tile + COLUMN, tile, rows)
    const overlap20 = dot(tile + 2 * COLUMN, tile, rows)
    const overlap21 = dot(tile + 2 * COLUMN, tile + COLUMN, rows)
    memory.fill(weights, 0, later * TILE * 8)
    addProducts<f64>(tile, tile + TILE * COLUMN, later, rows, weights, TILE * 8)
    for (let column: usize = 0; column < later; column++) {
      const entry = cell(triangle, stride, start, start + TILE + column)
      const at = weights + column * TILE * 8
      const weight0 = reflectEntry(entry, load<f64>(at), load<f64>(notes), load<f64>(notes, 8))
      const product1 = load<f64>(at, 8) - overlap10 * weight0
      const weight1 = reflectEntry(entry + 8, product1, load<f64>(notes, 16), load<f64>(notes, 24))
      const product2 = load<f64>(at, 16) - overlap20 * weight0 - overlap21 * weight1
      store<f64>(at, weight0)
      store<f64>(at, weight1, 8)
      store<f64>(at, reflectEntry(entry + 16, product2, load<f64>(notes, 32), load<f64>(notes, 40)), 16)
    }
    subtractProducts(tile, tile + TILE * COLUMN, later, rows, weights)
  }
}

/** Starting from √penalty · I adds penalty · ‖β‖² to the residual, which is ridge regression. */
export function startTriangle(problem: Problem, triangle: usize, penalty: f64): void {
  memory.fill(triangle, 0, squareBytes(problem))
  for (let i: usize = 0; i < problem.neurons; i++)
    store<f64>(cell(triangle, problem.stride, i, i), sqrt(penalty))
}

/** The squares of each target's column, from row `first` of a triangle down to row `end`. */
export function targetSquares(problem: Problem, triangle: usize, first: usize, end: usize): f64 {
  let sum = 0.0
  for (let column = problem.neurons; column < problem.columns; column++) {
    const part = cell(triangle, problem.stride, first, column)
    sum += dot(part, part, end - first)
  }
  return sum
}

/**
 * Folds rows `first` to `end` into a triangle and returns the squares of its corner. They only grow from block
 * to block, so it stops once they pass `limit`.
 */
export function foldRows(
  problem: Problem,
  workspace: Workspace,
  weights: usize,
  first: usize,
  end: usize,
  triangle: usize,
  limit: f64,
): f64 {
  let residual = 0.0
  for (; first < end && residual <= limit; first += BLOCK_ROWS) {
    foldBlock(problem, workspace, fillBlock(problem, weights, first, end, workspace.block), triangle, DENSE)
    residual = targetSquares(problem, triangle, problem.neurons, problem.columns)
  }
  return residual
}
