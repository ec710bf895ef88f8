// A candidate goes down a list of routes, each dearer and surer than the one before, until one settles it.
import { heldOutError } from './folds'
import { GRAM_TOLERANCE, residualByGram } from './gram'
import { Problem, Workspace } from './problem'
import { residualByQr } from './rank'
import { leastPossibleResidual } from './screen'

const SCREEN: u32 = 1
const GRAM: u32 = 2
const QR: u32 = 4

/** One evaluation: what is asked, and then the answer. */
@unmanaged
export class Candidate {
  bound: f64
  fitness: f64
  weights: usize
  /** The shortcuts to try. Afterwards, the route that settled it. */
  routes: u32
}

function trainingLoss(problem: Problem, workspace: Workspace, candidate: Candidate, bound: f64): f64 {
  const values = <f64>problem.rows * <f64>problem.targets
  const limit = bound * values
  const routes = candidate.routes
  if (routes & SCREEN && isFinite(limit)) {
    candidate.routes = SCREEN
    if (leastPossibleResidual(problem, workspace, candidate.weights) > limit) return Infinity
  }
  if (routes & GRAM) {
    candidate.routes = GRAM
    const residual = residualByGram(problem, workspace, candidate.weights, limit)
    if (!isNaN(residual)) return residual / values
  }
  candidate.routes = QR
  return residualByQr(problem, workspace, candidate.weights, limit) / values
}

/** Sets a candidate's fitness, or some value past its bound. */
export function evaluate(candidate: Candidate, problem: Problem, workspace: Workspace): void {
  // Routes differ in their last digits, so none gives up on a candidate that another might put just inside.
  const bound = candidate.bound * (1 + 2 * GRAM_TOLERANCE)
  candidate.fitness = problem.folds
    ? heldOutError(problem, workspace, candidate.weights, bound)
    : trainingLoss(problem, workspace, candidate, bound)
}
