import type { Random } from '../random.ts'
import type { Optimizer } from './optimizer.ts'
import { clip, keepImprovements, scoreFirstPopulation } from './population.ts'

const F = 0.5
const CR = 0.9

/** Differential evolution, DE/rand/1/bin (Storn and Price 1997). It needs at least four members. */
export const de: Optimizer = (search) => {
  const { random } = search
  const members = scoreFirstPopulation(search)
  const trials = members.map(({ position }) => position.slice())

  while (search.spent < 1) {
    trials.forEach((trial, i) => {
      const parent = members[i].position
      const [base, first, second] = threeOthers(i, members.length, random).map(
        (other) => members[other].position,
      )
      const forced = random.integer(trial.length)
      for (let d = 0; d < trial.length; d++) {
        const crosses = random.next() < CR || d === forced
        trial[d] = crosses ? base[d] + F * (first[d] - second[d]) : parent[d]
      }
      clip(trial, search)
    })
    keepImprovements(search, members, trials)
  }
}

function threeOthers(own: number, count: number, random: Random): number[] {
  const drawn = new Set([own])
  while (drawn.size < Math.min(4, count)) drawn.add(random.integer(count))
  return [...drawn].slice(1)
}
