import type { Random } from '../random.ts'
import type { Optimizer, Scored } from './optimizer.ts'
import { clip, keepImprovements, scoreFirstPopulation } from './population.ts'

const PRODUCERS = 0.2
const SCOUTS = 0.1
const SAFETY_THRESHOLD = 0.8
const EPSILON = 1e-50

/**
 * The sparrow search algorithm (Xue and Shen 2020), not the salp swarm of the same initials. Ranks count
 * from 1, as in the paper, and a sparrow keeps a new position only if it is better.
 */
export const ssa: Optimizer = (search) => {
  const { random } = search
  const flock = scoreFirstPopulation(search)
  const iterations = Math.round(1 / search.spent)
  const share = (fraction: number): number => Math.max(1, Math.round(fraction * flock.length))
  const byFitness = (a: Scored, b: Scored): number => a.fitness - b.fitness
  const fly = (sparrows: Scored[], move: (sparrow: Scored, index: number) => Float64Array): void => {
    const trials = sparrows.map((sparrow, index) => clip(move(sparrow, index), search))
    keepImprovements(search, sparrows, trials)
  }

  while (search.spent < 1) {
    flock.sort(byFitness)
    const last = flock[flock.length - 1]
    const worst = { ...last, position: last.position.slice() }
    const producers = flock.slice(0, share(PRODUCERS))

    // Equation 3: producers forage, or all flee at an alarm.
    const isSafe = random.next() < SAFETY_THRESHOLD
    fly(producers, ({ position }, index) => {
      const factor = isSafe ? Math.exp(-(index + 1) / ((1 - random.next()) * iterations)) : 1
      const step = isSafe ? 0 : random.normal()
      return position.map((x) => x * factor + step)
    })

    // Equation 4: the hungrier half flies off, and the other scroungers join the best producer.
    const leader = producers.toSorted(byFitness)[0].position
    fly(flock.slice(producers.length), ({ position }, index) => {
      const rank = producers.length + index + 1
      if (rank <= flock.length / 2) return follow(position, leader, random)
      const Q = random.normal()
      return position.map((x, d) => Q * Math.exp((worst.position[d] - x) / rank ** 2))
    })

    // Equation 5: scouts at the edge move to the best sparrow, and that one moves among the others.
    const { best } = search
    fly(random.shuffle([...flock]).slice(0, share(SCOUTS)), ({ position, fitness }) => {
      if (fitness > best.fitness) {
        return position.map((x, d) => best.position[d] + random.normal() * Math.abs(x - best.position[d]))
      }
      const K = 2 * random.next() - 1
      const lead = fitness - worst.fitness || EPSILON
      return position.map((x, d) => x + (K * Math.abs(x - worst.position[d])) / lead)
    })
  }
}

/** For a row A of random signs, A⁺ = Aᵀ / dimensions, so |X - Xp| A⁺ L is one step for all dimensions. */
function follow(position: Float64Array, leader: Float64Array, random: Random): Float64Array {
  let step = 0
  for (let d = 0; d < position.length; d++) {
    step += ((random.next() < 0.5 ? -1 : 1) * Math.abs(position[d] - leader[d])) / position.length
  }
  return leader.map((x) => x + step)
}
