import { drawPosition, type Optimizer } from './optimizer.ts'

/** The best of as many plain ELMs as the others get evaluations: the control that shows what a search adds. */
export const randomSearch: Optimizer = (search) => {
  const draws = search.firstPopulation
  while (search.spent < 1) {
    search.contest(draws, [search.best.fitness])
    for (const position of draws) drawPosition(search, search.random, position)
  }
}
