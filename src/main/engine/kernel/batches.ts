import { allocate, kernel, LINE, place, withScratch } from './kernel.ts'
import type { LoadedProblem, Workspaces } from './load.ts'
import { shareOut } from './team.ts'

/** A problem, and a workspace for each thread that may work on it. */
export interface Team extends Workspaces {
  problem: LoadedProblem
}

export interface Entry {
  position: Float64Array
  bound: number
}

export interface Answer {
  /** Or some value past the bound. */
  fitness: number
  /** Whether the normal equations settled it. */
  isByGram: boolean
}

/** Where the fields lie in a Candidate of assembly/fitness.ts. */
const CANDIDATE = { bound: 0, fitness: 8, weights: 16, usesGram: 20 }

/** Returns the bytes that each workspace needs besides. */
export function loadScreen({ address }: LoadedProblem): number {
  const { routines } = kernel()
  routines.prepareScreen(address, allocate(routines.screenBytes(address) >>> 0))
  return routines.screenWorkspaceBytes(address)
}

/** A floor under each position's fitness, for a problem with a screen. */
export function screenBatch(team: Team, positions: Float64Array[]): number[] {
  const entries = positions.map((position) => ({ position, bound: Infinity }))
  return runBatch('screen', team, entries, false).map(({ fitness }) => fitness)
}

export function evaluateBatch(team: Team, entries: Entry[], triesGram: boolean): Answer[] {
  return runBatch('evaluate', team, entries, triesGram)
}

function runBatch(
  routine: 'screen' | 'evaluate',
  { problem, ...workspaces }: Team,
  entries: Entry[],
  triesGram: boolean,
): Answer[] {
  return withScratch(() => {
    const count = entries.length
    const records = allocate(count * LINE)
    const view = new DataView(kernel().memory.buffer, records, count * LINE)
    entries.forEach(({ position, bound }, i) => {
      view.setFloat64(i * LINE + CANDIDATE.bound, bound, true)
      view.setUint32(i * LINE + CANDIDATE.weights, place(position), true)
      view.setUint8(i * LINE + CANDIDATE.usesGram, Number(triesGram))
    })
    shareOut({ routine, records, count, common: problem.address, ...workspaces })
    return entries.map((_, i) => ({
      fitness: view.getFloat64(i * LINE + CANDIDATE.fitness, true),
      isByGram: view.getUint8(i * LINE + CANDIDATE.usesGram) === 1,
    }))
  })
}
