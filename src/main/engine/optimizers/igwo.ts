import { chooseLeaders, followLeaders } from './gwo.ts'
import type { Optimizer, Scored } from './optimizer.ts'
import { clip, keepImprovements, scoreFirstPopulation } from './population.ts'

/** The improved Grey Wolf Optimizer (Nadimi-Shahraki, Taghian and Mirjalili 2021): two candidates a wolf. */
export const igwo: Optimizer = (search) => {
  const { random } = search
  const pack = scoreFirstPopulation(search)
  const anyOf = (wolves: Scored[]): Float64Array => wolves[Math.floor(random.next() * wolves.length)].position

  while (search.spent < 1) {
    const followers = pack.map(({ position }) => position.slice())
    followLeaders(followers, chooseLeaders([], pack), 2 - 2 * search.spent, search)

    // Dimension learning: a wolf learns from those that are no farther from it than its GWO candidate is.
    const learners = pack.map(({ position }, i) => {
      const radius = squaredDistance(position, followers[i])
      const neighbours = pack.filter((wolf) => squaredDistance(position, wolf.position, radius) <= radius)
      const other = anyOf(pack)
      const learner = position.slice()
      for (let d = 0; d < learner.length; d++) learner[d] += random.next() * (anyOf(neighbours)[d] - other[d])
      return clip(learner, search)
    })

    keepImprovements(search, pack, followers)
    keepImprovements(search, pack, learners)
  }
}

/** Stops counting once it is past `limit`. */
function squaredDistance(a: Float64Array, b: Float64Array, limit = Infinity): number {
  let sum = 0
  for (let d = 0; d < a.length && sum <= limit; d++) sum += (a[d] - b[d]) ** 2
  return sum
}
