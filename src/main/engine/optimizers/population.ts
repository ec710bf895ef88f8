import type { Scored, Search } from './optimizer.ts'

/** The first population with its exact fitness, for optimizers whose members remember theirs. */
export function scoreFirstPopulation(search: Search): Scored[] {
  const scores = search.score(search.firstPopulation)
  return search.firstPopulation.map((position, i) => ({ position, fitness: scores[i] }))
}

/** Moves each member to its trial if that is better. So a member's own fitness is the bound of its trial. */
export function keepImprovements(search: Search, members: Scored[], trials: Float64Array[]): void {
  const bounds = members.map(({ fitness }) => fitness)
  const scores = search.score(trials, bounds)
  members.forEach((member, i) => {
    if (scores[i] >= member.fitness) return
    member.position.set(trials[i])
    member.fitness = scores[i]
  })
}

/** Pulls a position back into the box, in place. */
export function clip(position: Float64Array, { lower, upper }: Search): Float64Array {
  for (let d = 0; d < position.length; d++) {
    if (position[d] < lower[d]) position[d] = lower[d]
    else if (position[d] > upper[d]) position[d] = upper[d]
  }
  return position
}
