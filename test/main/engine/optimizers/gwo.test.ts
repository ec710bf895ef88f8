import { expect, test } from 'vitest'
import { chooseLeaders, followLeaders } from '#main/engine/optimizers/gwo.ts'
import { minimise } from '#main/engine/optimizers/optimizer.ts'
import { createRandom } from '#main/engine/random.ts'
import { mean, quantile } from '#shared/descriptive.ts'
import { range } from '../../../support/columns.ts'

const DIMENSIONS = 40_001
const filled = (value) => new Float64Array(DIMENSIONS).fill(value)
const LEADERS = [0.9, -0.3, 0.6]

function move(a, limit = 100) {
  const pack = [filled(0.2), filled(0.2)]
  const leaders = LEADERS.map((value) => ({ position: filled(value), fitness: 0 }))
  followLeaders(pack, leaders, a, {
    lower: filled(-limit),
    upper: filled(limit),
    random: createRandom(1, 'move'),
  })
  return pack
}

test("the pack's move has the distribution of the paper's formula", () => {
  const { next } = createRandom(2, 'formula')
  const a = 1.5
  const expected = range(DIMENSIONS, () =>
    mean(LEADERS.map((L) => L - (2 * a * next() - a) * Math.abs(2 * next() * L - 0.2))),
  )
  const [wolf] = move(a)
  for (const share of [0.02, 0.25, 0.5, 0.75, 0.98]) {
    expect(Math.abs(quantile(wolf, share) - quantile(expected, share))).toBeLessThan(0.02)
  }
})

test('wolves and dimensions move independently', () => {
  const [first, second] = move(1.5).map((wolf) => wolf.map((value) => value - 0.4))
  const correlation = (a, b) =>
    mean(b.map((value, i) => value * a[i])) / mean(a.map((value) => value * value))
  for (const other of [second, first.subarray(1), first.subarray(2), first.subarray(4)]) {
    expect(Math.abs(correlation(first, other))).toBeLessThan(0.02)
  }
})

test('with a = 0 a wolf lands on the mean of the leaders, and never outside the bounds', () => {
  expect(move(0)[0].every((value) => Math.abs(value - 0.4) < 1e-15)).toBe(true)
  const [wolf] = move(2, 0.5)
  expect([quantile(wolf, 0), quantile(wolf, 1)]).toEqual([-0.5, 0.5])
})

test('a displaced leader steps down a rank, and leaders are copies', () => {
  const wolf = (fitness) => ({ position: Float64Array.of(fitness), fitness })
  const pack = [wolf(Infinity), wolf(1), wolf(Infinity)]
  const leaders = chooseLeaders([wolf(2), wolf(3), wolf(4)], pack)
  pack[1].position[0] = 9
  expect(leaders).toEqual([wolf(1), wolf(2), wolf(3)])
})

test('only those who win a place on the podium get their score, whatever the objective tells', () => {
  const objective = {
    lower: Float64Array.of(0),
    upper: Float64Array.of(9),
    evaluate: (all) => all.map(([x]) => x),
  }
  const contest = (search) => {
    const candidates = [5, 1, 3.5, 2.5].map((x) => Float64Array.of(x))
    expect([...search.contest(candidates, [2, 4, 6])]).toEqual([Infinity, 1, Infinity, 2.5])
  }
  expect(minimise(contest, objective, { population: 4, iterations: 1, seed: 1 }).fitness).toBe(1)
})
