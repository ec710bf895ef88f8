// What a search asks of the kernel. Each routine answers for one candidate, so that threads can share a batch.
import { heldOutError } from './folds'
import { GRAM_TOLERANCE, gramOfPart, residualByGram } from './gram'
import { Problem, squareBytes, Workspace } from './problem'
import { residualByQr } from './rank'
import { leastPossibleResidual } from './screen'

@unmanaged
export class Candidate {
  bound: f64
  fitness: f64
  weights: usize
  /** Whether to try the normal equations before QR. Afterwards, whether they were enough. */
  usesGram: bool
  /** Room for the Gram matrix of each part of the rows, where threads share those. Or else 0. */
  parts: usize
  /** Which of them `sumPart` fills. */
  part: usize
}

function valueCount(problem: Problem): f64 {
  return <f64>problem.rows * <f64>problem.targets
}

function trainingResidual(problem: Problem, workspace: Workspace, candidate: Candidate, limit: f64): f64 {
  const residual = candidate.usesGram
    ? residualByGram(problem, workspace, candidate.weights, candidate.parts, limit)
    : NaN
  candidate.usesGram = !isNaN(residual)
  return candidate.usesGram ? residual : residualByQr(problem, workspace, candidate.weights, limit)
}

/** Does a share of the work of `evaluate` ahead of it. */
export function sumPart(candidate: Candidate, problem: Problem, workspace: Workspace): void {
  const gram = candidate.parts + candidate.part * squareBytes(problem)
  gramOfPart(problem, workspace.block, candidate.weights, candidate.part, gram)
}

/** Sets a candidate's fitness, or some value past its bound. */
export function evaluate(candidate: Candidate, problem: Problem, workspace: Workspace): void {
  // Gram and QR differ in their last digits, so neither gives up on a candidate that the other might keep.
  const bound = candidate.bound * (1 + 2 * GRAM_TOLERANCE)
  candidate.fitness = problem.folds
    ? heldOutError(problem, workspace, candidate.weights, bound)
    : trainingResidual(problem, workspace, candidate, bound * valueCount(problem)) / valueCount(problem)
}

/** Sets a candidate's fitness to a floor under the true one. */
export function screen(candidate: Candidate, problem: Problem, workspace: Workspace): void {
  candidate.fitness = leastPossibleResidual(problem, workspace, candidate.weights) / valueCount(problem)
}
