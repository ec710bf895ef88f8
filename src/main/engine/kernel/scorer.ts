import type { Objective } from '../optimizers/optimizer.ts'
import { loadFolds, type RowGroup } from './folds.ts'
import { allocate, doubles, kernel, LINE, place, withScratch, words } from './kernel.ts'
import { allocateWorkspaces, type LoadedProblem, type Workspaces } from './load.ts'
import { shareOut } from './team.ts'

// The routes of assembly/fitness.ts that are tried before QR.
export const SCREEN = 1
export const GRAM = 2
const LONGEST_REST = 15
/** With fewer rows, the screen's margin is wider than the gaps between candidates. */
const SCREENED_FROM_ROWS = 200

/**
 * Once a fit is this close, rivals differ by large factors, so QR drops most of them after a few rows. The
 * shortcuts read every row, and lack the precision besides.
 */
const NEARLY_EXACT_MSE = 1e-6

export interface ScorerOptions {
  threads: number
  abandons: boolean
  /** For fitness by k-fold error. The problem's rows are loaded group by group. */
  groups: RowGroup[] | null
}

interface Answers {
  fitness: Float64Array
  routes: Uint32Array
}

/**
 * Scores batches of candidates, and rests a shortcut for longer and longer while it settles too few of them to
 * pay its way. The choice follows from earlier answers alone, never from timing or from the number of threads.
 */
export function createScorer(
  problem: LoadedProblem,
  { threads, abandons, groups }: ScorerOptions,
): Objective['evaluate'] {
  const isScreened = !groups && problem.rows >= SCREENED_FROM_ROWS
  const extraBytes = groups ? loadFolds(problem, groups) : isScreened ? loadScreen(problem) : 0
  const workspaces = allocateWorkspaces(problem, threads, extraBytes)
  const shortcuts = (isScreened ? [SCREEN, GRAM] : [GRAM]).map((route) => ({
    route,
    restsFor: 0,
    nextRest: 0,
  }))

  let best = Infinity

  return (candidates, bounds) => {
    const awake = best < NEARLY_EXACT_MSE ? [] : shortcuts.filter((shortcut) => shortcut.restsFor-- <= 0)
    const routes = awake.reduce((all, { route }) => all | route, 0)
    const answers = evaluateBatch(problem, workspaces, candidates, bounds, routes)
    best = answers.fitness.reduce((least, fitness, i) => (fitness < bounds[i] ? Math.min(least, fitness) : least), best)
    for (const shortcut of awake) {
      // The screen can only turn candidates down, so one with no bound passes it by.
      const reached = answers.routes.filter(
        (route, i) => route >= shortcut.route && (shortcut.route !== SCREEN || bounds[i] < Infinity),
      )
      if (reached.length === 0) continue
      const pays = 2 * reached.filter((route) => route === shortcut.route).length >= reached.length
      shortcut.restsFor = pays ? 0 : shortcut.nextRest
      shortcut.nextRest = pays ? 0 : Math.min(LONGEST_REST, 2 * shortcut.nextRest + 1)
    }
    if (abandons) return answers.fitness
    const unbounded = bounds.map(() => Infinity)
    return evaluateBatch(problem, workspaces, candidates, unbounded, routes).fitness
  }
}

/** Each candidate's fitness, or some value past its bound, and the route that settled it. */
export function evaluateBatch(
  problem: LoadedProblem,
  workspaces: Workspaces,
  candidates: Float64Array[],
  bounds: Float64Array,
  routes: number,
): Answers {
  return withScratch(() => {
    const count = candidates.length
    // A record is a Candidate of assembly/fitness.ts.
    const records = allocate(count * LINE)
    const [numbers, fields] = [doubles(records, (count * LINE) / 8), words(records, (count * LINE) / 4)]
    candidates.forEach((candidate, i) => {
      numbers[(i * LINE) / 8] = bounds[i]
      fields[(i * LINE) / 4 + 4] = place(candidate)
      fields[(i * LINE) / 4 + 5] = routes
    })
    shareOut({ routine: 'evaluate', records, count, common: problem.address, ...workspaces })
    return {
      fitness: bounds.map((_, i) => numbers[(i * LINE) / 8 + 1]),
      routes: new Uint32Array(count).map((_, i) => fields[(i * LINE) / 4 + 5]),
    }
  })
}

/** Returns the bytes that each workspace needs besides. */
export function loadScreen({ address }: LoadedProblem): number {
  const { routines } = kernel()
  routines.prepareScreen(address, allocate(routines.screenBytes(address) >>> 0))
  return routines.screenWorkspaceBytes(address)
}
