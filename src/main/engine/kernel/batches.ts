import { allocate, kernel, LINE, place, withScratch, type Address } from './kernel.ts'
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
const CANDIDATE = { bound: 0, fitness: 8, weights: 16, usesGram: 20, parts: 24, part: 28 }
/** With more candidates than this for each thread, whole ones keep them all busy. */
const FEW_CANDIDATES = 4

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
  const { routines } = kernel()
  const { problem, seats } = team
  const count = routines.partCount(problem.address)
  if (!triesGram || count === 1 || seats === 1 || entries.length > FEW_CANDIDATES * seats)
    return runBatch('evaluate', team, entries, triesGram)

  return withScratch(() => {
    const squareBytes = routines.squareSide(problem.address) ** 2 * 8
    const parted = entries.map((entry) => ({ ...entry, parts: allocate(count * squareBytes) }))
    const shares = parted.flatMap((entry) => Array.from({ length: count }, (_, part) => ({ ...entry, part })))
    runBatch('sumPart', team, shares, true)
    return runBatch('evaluate', team, parted, true)
  })
}

function runBatch(
  routine: 'screen' | 'sumPart' | 'evaluate',
  { problem, ...workspaces }: Team,
  entries: (Entry & { parts?: Address; part?: number })[],
  triesGram: boolean,
): Answer[] {
  return withScratch(() => {
    const count = entries.length
    const records = allocate(count * LINE)
    const view = new DataView(kernel().memory.buffer, records, count * LINE)
    entries.forEach(({ position, bound, parts = 0, part = 0 }, i) => {
      view.setFloat64(i * LINE + CANDIDATE.bound, bound, true)
      view.setUint32(i * LINE + CANDIDATE.weights, place(position), true)
      view.setUint8(i * LINE + CANDIDATE.usesGram, Number(triesGram))
      view.setUint32(i * LINE + CANDIDATE.parts, parts, true)
      view.setUint32(i * LINE + CANDIDATE.part, part, true)
    })
    shareOut({ routine, records, count, common: problem.address, ...workspaces })
    return entries.map((_, i) => ({
      fitness: view.getFloat64(i * LINE + CANDIDATE.fitness, true),
      isByGram: view.getUint8(i * LINE + CANDIDATE.usesGram) === 1,
    }))
  })
}
