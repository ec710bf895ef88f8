// Fitness by k-fold error. Rows that have the same role in every fold form a group, and lie together. Each group
// is reduced to a triangle once, and the folds then work on triangles alone, so the rows are read only once.
import { BLOCK_ROWS, COLUMN } from './block'
import { padBlock, Problem, squareBytes, Workspace } from './problem'
import { foldBlock, foldRows, startTriangle } from './qr'
import { revealRank, solveOutputWeights } from './rank'
import { addScaled, cell, dot } from './vector'

const TRAINS: u32 = 1
const HELD_OUT: u32 = 2

/** Followed by one record a group, all in u32: its first row, the row after its last, and its role in each fold. */
@unmanaged
export class Folds {
  count: usize
  groups: usize

  /** 0 and 1 are the group's rows, and 2 + fold is its role. */
  entry(group: usize, index: usize): u32 {
    return load<u32>(changetype<usize>(this) + (group * (this.count + 2) + index) * 4, offsetof<Folds>())
  }

  has(role: u32, group: usize, fold: usize): bool {
    return (this.entry(group, 2 + fold) & role) !== 0
  }

  rows(group: usize): f64 {
    return <f64>(this.entry(group, 1) - this.entry(group, 0))
  }
}

export function useFolds(problem: Problem, folds: usize): void {
  problem.folds = folds
}

/** A triangle stands for the rows that it was made from, so folding it in is folding those in. */
function foldTriangle(problem: Problem, workspace: Workspace, source: usize): void {
  for (let first: usize = 0; first < problem.columns; first += BLOCK_ROWS) {
    const rows = min(BLOCK_ROWS, problem.columns - first)
    for (let column: usize = 0; column < problem.columns; column++) {
      memory.copy(workspace.block + column * COLUMN, cell(source, problem.stride, first, column), rows * 8)
    }
    foldBlock(problem, workspace, padBlock(problem, workspace.block, rows), workspace.sums, first)
  }
}

/** ‖H β - t‖² over the rows that a triangle stands for. `errors` is scratch. */
function squaredError(problem: Problem, triangle: usize, target: usize, beta: usize, errors: usize): f64 {
  memory.copy(errors, triangle + (problem.neurons + target) * problem.stride, problem.columns * 8)
  for (let i: usize = 0; i < problem.neurons; i++) {
    addScaled(errors, triangle + i * problem.stride, -load<f64>(beta + i * 8), i + 1)
  }
  return dot(errors, errors, problem.columns)
}

/** Fits the groups that train in a fold, and returns the squared error on those that it holds out. */
function foldError(problem: Problem, workspace: Workspace, folds: Folds, fold: usize): f64 {
  let rows = 0.0
  for (let group: usize = 0; group < folds.groups; group++) {
    if (folds.has(TRAINS, group, fold)) rows += folds.rows(group)
  }
  startTriangle(problem, workspace.sums, problem.ridge * rows)
  for (let group: usize = 0; group < folds.groups; group++) {
    if (folds.has(TRAINS, group, fold))
      foldTriangle(problem, workspace, triangleOf(problem, workspace, group))
  }
  revealRank(problem, workspace)
  const beta = workspace.strip
  let sum = 0.0
  for (let target: usize = 0; target < problem.targets; target++) {
    solveOutputWeights(problem, workspace, target, beta)
    for (let group: usize = 0; group < folds.groups; group++) {
      if (!folds.has(HELD_OUT, group, fold)) continue
      sum += squaredError(problem, triangleOf(problem, workspace, group), target, beta, beta + problem.stride)
    }
  }
  return sum
}

function triangleOf(problem: Problem, workspace: Workspace, group: usize): usize {
  return workspace.extra + group * squareBytes(problem)
}

function timesHeldOut(folds: Folds, group: usize): f64 {
  let times = 0.0
  for (let fold: usize = 0; fold < folds.count; fold++) if (folds.has(HELD_OUT, group, fold)) times++
  return times
}

/** The MSE over all held-out rows, or some value past `bound`. The workspace's `extra` holds a square a group. */
export function heldOutError(problem: Problem, workspace: Workspace, weights: usize, bound: f64): f64 {
  const folds = changetype<Folds>(problem.folds)
  let values = 0.0
  for (let group: usize = 0; group < folds.groups; group++) {
    values += timesHeldOut(folds, group) * folds.rows(group) * <f64>problem.targets
  }
  const limit = bound * values

  // No output weights do better on a group than its own best, which bounds the error from below.
  let least = 0.0
  for (let group: usize = 0; group < folds.groups; group++) {
    const triangle = triangleOf(problem, workspace, group)
    const isHeldOut = timesHeldOut(folds, group) > 0
    const left = isHeldOut ? limit - least : Infinity
    startTriangle(problem, triangle, 0)
    const own = foldRows(
      problem,
      workspace,
      weights,
      folds.entry(group, 0),
      folds.entry(group, 1),
      triangle,
      left,
    )
    if (own > left) return Infinity
    if (isHeldOut) least += own
  }
  let sum = 0.0
  for (let fold: usize = 0; fold < folds.count && sum <= limit; fold++)
    sum += foldError(problem, workspace, folds, fold)
  return sum / values
}
