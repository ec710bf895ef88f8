// What the kernel exports. `Routines` in ../kernel.ts gives the same list its TypeScript types.
import { BLOCK_ROWS, COLUMN } from './block'
import { applyLayer } from './layer'
import { Problem, Workspace } from './problem'

export { evaluate, screen, sumPart } from './fitness'
export { partCount } from './gram'
export { useFolds } from './folds'
export { gradientBytes } from './gradient'
export { descend, descentBytes } from './lbfgs'
export { fitRidges } from './ridge'
export { moveWolf } from './pack'
export { describeProblem, layOutWorkspace, workspaceBytes } from './problem'
export { prepareScreen, screenBytes, screenWorkspaceBytes } from './screen'
export { reduceToSquare, reflectBack } from './shortest'
export { residualByQr } from './rank'

export function blockRows(): usize {
  return BLOCK_ROWS
}

export function blockStride(): usize {
  return COLUMN
}

/** From one block to another. */
export function layer(
  weights: usize,
  neurons: usize,
  activation: i32,
  x: usize,
  inputs: usize,
  rows: usize,
  out: usize,
): void {
  applyLayer<f64>(weights, neurons, activation, x, COLUMN, inputs, rows, out)
}

export function pivotedFactor(workspace: Workspace): usize {
  return workspace.work
}

export function pivotOrder(workspace: Workspace): usize {
  return workspace.order
}

export function pivotRank(workspace: Workspace): usize {
  return workspace.rank
}

export function squareSide(problem: Problem): usize {
  return problem.side
}
