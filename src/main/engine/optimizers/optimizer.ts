import type { Curve } from '#shared/records.ts'
import { createRandom, type Random } from '../random.ts'

/** A function to minimise inside a box. */
export interface Objective {
  lower: Float64Array
  upper: Float64Array
  /**
   * One fitness a candidate. It may give up on a candidate that cannot get below its bound, and answer
   * with any value at or above that bound. With a podium, it may do the same for one that would end up off
   * it. It keeps no reference to a candidate.
   */
  evaluate(candidates: Float64Array[], bounds: Float64Array, podium?: number[]): ArrayLike<number>
  /** Room for a position, where `evaluate` can reach it without a copy. */
  createPosition?(): Float64Array
}

export interface SearchOptions {
  population: number
  /** The budget is population × iterations evaluations, whatever an optimizer calls an iteration. */
  iterations: number
  seed: number
}

/** What an optimizer works with. The search counts evaluations, keeps the best position and draws the curve. */
export interface Search {
  readonly lower: Float64Array
  readonly upper: Float64Array
  readonly random: Random
  /** Not scored yet, the same for every optimizer, and the optimizer's to overwrite. */
  readonly firstPopulation: Float64Array[]
  /** The share of the budget that is spent, from 0 to 1. Schedules run on it. */
  readonly spent: number
  /** The best position so far, as a copy that the search owns, and its fitness. */
  readonly best: Scored
  /**
   * Spends one evaluation a candidate; large batches run faster. A bound, for all or for each, says
   * that only a lower fitness matters: a candidate that does not get below it scores Infinity, and so
   * does one that comes after the end of the budget.
   */
  score(candidates: Float64Array[], bounds?: number | ArrayLike<number>): Float64Array
  /**
   * The same, and faster, where only the best few of all time matter. `podium` holds their fitness so far, best
   * first, with Infinity for an empty place. A candidate that does not win a place scores Infinity.
   */
  contest(candidates: Float64Array[], podium: number[]): Float64Array
}

export interface Scored {
  position: Float64Array
  fitness: number
}

/** Scores candidates until `search.spent` is 1. */
export type Optimizer = (search: Search) => void

export interface SearchResult extends Scored {
  /** One point every `population` evaluations. */
  curve: Curve
  evaluations: number
}

/** Fills `position` with a uniform draw from the box. */
export function drawPosition(
  { lower, upper }: Pick<Objective, 'lower' | 'upper'>,
  random: Random,
  position: Float64Array = new Float64Array(lower.length),
): Float64Array {
  for (let d = 0; d < lower.length; d++) position[d] = lower[d] + random.next() * (upper[d] - lower[d])
  return position
}

/** The fitness in the last place of a podium, once the newcomers have taken theirs. */
export function lastPlace(podium: number[], newcomers: ArrayLike<number>): number {
  const all = new Float64Array(podium.length + newcomers.length)
  all.set(podium)
  all.set(newcomers, podium.length)
  return all.sort()[podium.length - 1]
}

/** `onProgress` gets views of the growing curve, at each new point. */
export function minimise(
  optimizer: Optimizer,
  objective: Objective,
  { population, iterations, seed }: SearchOptions,
  onProgress?: (fraction: number, curve: Curve) => void,
): SearchResult {
  const budget = population * iterations
  const start = createRandom(seed, 'first population')
  const firstPopulation = Array.from({ length: population }, () =>
    drawPosition(objective, start, objective.createPosition?.()),
  )
  const best = { position: firstPopulation[0].slice(), fitness: Infinity }
  const curve = {
    evaluations: Float64Array.from({ length: iterations }, (_, point) => (point + 1) * population),
    fitness: new Float64Array(iterations),
  }
  let evaluations = 0

  function record(position: Float64Array, fitness: number): void {
    if (fitness < best.fitness) {
      best.position.set(position)
      best.fitness = fitness
    }
    if (++evaluations % population !== 0) return
    const points = evaluations / population
    curve.fitness[points - 1] = best.fitness
    onProgress?.(evaluations / budget, {
      evaluations: curve.evaluations.subarray(0, points),
      fitness: curve.fitness.subarray(0, points),
    })
  }

  function score(
    candidates: Float64Array[],
    bounds: number | ArrayLike<number> = Infinity,
    podium?: number[],
  ): Float64Array {
    const affordable = candidates.slice(0, budget - evaluations)
    const limits = new Float64Array(affordable.length)
    for (let i = 0; i < limits.length; i++) limits[i] = typeof bounds === 'number' ? bounds : bounds[i]
    const values = affordable.length > 0 ? objective.evaluate(affordable, limits, podium) : []
    const cut = podium ? lastPlace(podium, values) : Infinity
    const scores = new Float64Array(candidates.length).fill(Infinity)
    affordable.forEach((candidate, i) => {
      // Hiding every value that does not matter makes the search the same whether the objective gave up or not.
      if (values[i] < limits[i] && values[i] <= cut) scores[i] = values[i]
      record(candidate, scores[i])
    })
    return scores
  }

  optimizer({
    lower: objective.lower,
    upper: objective.upper,
    random: createRandom(seed, 'search'),
    firstPopulation,
    get spent() {
      return evaluations / budget
    },
    best,
    score,
    contest: (candidates, podium) => score(candidates, podium.at(-1), podium),
  })
  return { ...best, curve, evaluations }
}
