import type { Optimizer } from './optimizer.ts'
import { clip } from './population.ts'

/** The shape of the logarithmic spiral. */
const B = 1

/** The whale optimization algorithm (Mirjalili and Lewis 2016). Each whale draws A, C, l and p once a move. */
export const woa: Optimizer = (search) => {
  const { random, firstPopulation: whales } = search

  while (search.spent < 1) {
    const a = 2 - 2 * search.spent
    // Whales move whatever their fitness, so only one that beats the best matters.
    search.contest(whales, [search.best.fitness])
    const prey = search.best.position

    for (const x of whales) {
      const A = 2 * a * random.next() - a
      const C = 2 * random.next()
      const l = 2 * random.next() - 1
      if (random.next() < 0.5) {
        // Encircle the prey, or search around a random whale: as in the authors' code, a new one a dimension.
        for (let d = 0; d < x.length; d++) {
          const guide = Math.abs(A) < 1 ? prey[d] : whales[random.integer(whales.length)][d]
          x[d] = guide - A * Math.abs(C * guide - x[d])
        }
      } else {
        const spiral = Math.exp(B * l) * Math.cos(2 * Math.PI * l)
        for (let d = 0; d < x.length; d++) x[d] = Math.abs(prey[d] - x[d]) * spiral + prey[d]
      }
      clip(x, search)
    }
  }
}
