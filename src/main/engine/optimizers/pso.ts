import type { Optimizer } from './optimizer.ts'
import { clip, keepImprovements, scoreFirstPopulation } from './population.ts'

const INERTIA = { first: 0.9, last: 0.4 }
const C1 = 2
const C2 = 2
/** As a share of each dimension's range. */
const TOP_SPEED = 0.2

/** Particle swarm optimization with a falling inertia weight (Shi and Eberhart 1998). Particles start at rest. */
export const pso: Optimizer = (search) => {
  const { lower, upper, random } = search
  const personalBests = scoreFirstPopulation(search)
  const positions = personalBests.map(({ position }) => position.slice())
  const velocities = positions.map(({ length }) => new Float64Array(length))

  while (search.spent < 1) {
    const w = INERTIA.first + (INERTIA.last - INERTIA.first) * search.spent
    const g = search.best.position
    positions.forEach((x, i) => {
      const [v, p] = [velocities[i], personalBests[i].position]
      for (let d = 0; d < x.length; d++) {
        const limit = TOP_SPEED * (upper[d] - lower[d])
        const speed = w * v[d] + C1 * random.next() * (p[d] - x[d]) + C2 * random.next() * (g[d] - x[d])
        v[d] = Math.min(limit, Math.max(-limit, speed))
        x[d] += v[d]
      }
      clip(x, search)
    })
    keepImprovements(search, personalBests, positions)
  }
}
