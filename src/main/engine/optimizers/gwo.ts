import { moveWolves } from '../kernel/move.ts'
import type { Optimizer, Scored, Search } from './optimizer.ts'

/** The Grey Wolf Optimizer (Mirjalili, Mirjalili and Lewis 2014). */
export const gwo: Optimizer = (search) => {
  const pack = search.firstPopulation
  let leaders: Scored[] = []
  for (;;) {
    const a = 2 - 2 * search.spent
    // A wolf's fitness matters only if it makes the wolf a leader.
    const podium = [0, 1, 2].map((rank) => leaders.at(rank)?.fitness ?? Infinity)
    const scores = search.contest(pack, podium)
    if (search.spent >= 1) return
    const scored = pack.map((position, i) => ({ position, fitness: scores[i] }))
    leaders = chooseLeaders(leaders, scored)
    followLeaders(pack, leaders, a, search)
  }
}

/** Alpha, beta and delta: the three best positions seen so far, as copies. A displaced leader steps down a rank. */
export function chooseLeaders(leaders: Scored[], pack: Scored[]): Scored[] {
  return [...leaders, ...pack]
    .sort((a, b) => a.fitness - b.fitness || 0)
    .slice(0, 3)
    .map((wolf) =>
      leaders.includes(wolf) ? wolf : { position: wolf.position.slice(), fitness: wolf.fitness },
    )
}

/** Moves each wolf, in place, to the mean of three points that lie within `a` of a step from each leader. */
export function followLeaders(pack: Float64Array[], leaders: Scored[], a: number, search: Search): void {
  const positions = leaders.map(({ position }) => position)
  moveWolves(pack, positions, a, search)
}
