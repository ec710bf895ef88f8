// Decides how much work each candidate of a batch gets. Every choice follows from earlier answers alone, never
// from timing or from the number of threads.
import { lastPlace, type Objective } from '../optimizers/optimizer.ts'
import { evaluateBatch, loadScreen, screenBatch } from './batches.ts'
import { loadFolds, type RowGroup } from './folds.ts'
import { allocateWorkspaces, type LoadedProblem } from './load.ts'

/** With fewer rows, the screen's margin is wider than the gaps between candidates. */
const SCREENED_FROM_ROWS = 200
/** A fitness is seldom more than this over the number of rows, as a share, above the screen's floor for it. */
const SCREEN_MARGIN_ROWS = 8
/**
 * Once a fit is this close, rivals differ by large factors, so QR drops most of them after a few rows. The
 * shortcuts read every row, and lack the precision besides.
 */
const NEARLY_EXACT_MSE = 1e-6
const LONGEST_REST = 15

export interface ScorerOptions {
  threads: number
  abandons: boolean
  /** For fitness by k-fold error. The problem's rows are loaded group by group. */
  groups: RowGroup[] | null
}

/** Costs about half of what it may save, so it rests for longer and longer while it settles fewer than half. */
class Shortcut {
  #restsFor = 0
  #nextRest = 0

  /** Asked once a batch. */
  isAwake(): boolean {
    return this.#restsFor-- <= 0
  }

  report(settled: number, tried: number): void {
    if (tried === 0) return
    const pays = 2 * settled >= tried
    this.#restsFor = pays ? 0 : this.#nextRest
    this.#nextRest = pays ? 0 : Math.min(LONGEST_REST, 2 * this.#nextRest + 1)
  }
}

export function createScorer(
  problem: LoadedProblem,
  { threads, abandons, groups }: ScorerOptions,
): Objective['evaluate'] {
  const hasScreen = !groups && problem.rows >= SCREENED_FROM_ROWS
  const extraBytes = groups ? loadFolds(problem, groups) : hasScreen ? loadScreen(problem) : 0
  const team = { problem, ...allocateWorkspaces(problem, threads, extraBytes) }
  const [screen, gram] = [new Shortcut(), new Shortcut()]
  const guessFrom = (floor: number): number =>
    floor > 0 ? floor * (1 + SCREEN_MARGIN_ROWS / problem.rows) : Infinity
  let best = Infinity

  return (candidates, bounds, podium) => {
    const isNoisy = best >= NEARLY_EXACT_MSE
    const canLose = podium !== undefined || bounds.some(Number.isFinite)
    const screens = hasScreen && isNoisy && canLose && screen.isAwake()
    const triesGram = !groups && isNoisy && gram.isAwake()

    const floors = screens ? screenBatch(team, candidates) : candidates.map(() => -Infinity)
    const fitness = candidates.map(() => Infinity)
    const cutOf = (values: number[]): number => (podium ? lastPlace(podium, values) : Infinity)
    let pending = [...candidates.keys()].filter((i) => floors[i] < bounds[i])
    let [scored, byGram, cut] = [0, 0, Infinity]
    // The likely winners of a podium go first. Their fitness then nearly always rules out the others.
    while (pending.length > 0) {
      const likelyCut = cutOf(fitness.concat(pending.map((i) => guessFrom(floors[i]))))
      const round = pending.filter((i) => floors[i] <= likelyCut)
      const entries = round.map((i) => ({ position: candidates[i], bound: Math.min(bounds[i], cut) }))
      evaluateBatch(team, entries, triesGram).forEach((answer, entry) => {
        fitness[round[entry]] = answer.fitness
        if (answer.fitness < entries[entry].bound) best = Math.min(best, answer.fitness)
        if (answer.isByGram) byGram++
      })
      scored += round.length
      cut = cutOf(fitness)
      pending = pending.filter((i) => floors[i] > likelyCut && floors[i] <= cut)
    }
    if (screens) screen.report(candidates.length - scored, candidates.length)
    if (triesGram) gram.report(byGram, scored)

    if (abandons) return fitness
    const unbounded = candidates.map((position) => ({ position, bound: Infinity }))
    return evaluateBatch(team, unbounded, triesGram).map((answer) => answer.fitness)
  }
}
