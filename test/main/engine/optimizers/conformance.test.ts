import { describe, expect, it } from 'vitest'
import { optimizers } from '#main/engine/optimizers/index.ts'
import { minimise } from '#main/engine/optimizers/optimizer.ts'
import { OPTIMIZERS } from '#shared/settings.ts'
import { range } from '../../../support/columns.ts'

const sum = (x, term) => x.reduce((total, value, d) => total + term(value, d), 0)
const functions = {
  sphere: (x) => sum(x, (value) => value ** 2),
  rastrigin: (x) => sum(x, (value) => value ** 2 + 10 - 10 * Math.cos(2 * Math.PI * value)),
  ridges: (x) => sum(x, (_, d) => sum(x.subarray(0, d + 1), (value) => value) ** 2),
}
/** GWO and its kin are drawn to the origin, so a minimum there flatters them. */
const shifted = (f) => (x) => f(x.map((value, d) => value - [2.1, -3.3, 1.7, -1.2, 3.6][d]))
const box = { lower: Float64Array.of(-5, -5, 0, -5, -5), upper: Float64Array.of(5, 5, 5, 5, 5) }

function search(name, f, { abandons = false, seen = [], ...options } = {}) {
  const evaluate = (candidates, bounds) =>
    candidates.map((candidate, i) => {
      seen.push(candidate.slice())
      return abandons ? Math.min(f(candidate), bounds[i]) : f(candidate)
    })
  return minimise(
    optimizers[name],
    { ...box, evaluate },
    { population: 20, iterations: 50, seed: 1, ...options },
  )
}

function visited(name, f, options) {
  const seen = []
  return { ...search(name, f, { ...options, seen }), seen }
}

const medianFitness = (name, f) =>
  range(9, (seed) => search(name, f, { seed }).fitness).sort((a, b) => a - b)[4]

describe.each(OPTIMIZERS)('%s', (name) => {
  const f = shifted(functions.rastrigin)

  it.each([
    [4, 1],
    [4, 2],
    [7, 3],
    [20, 50],
  ])('spends exactly %i × %i evaluations', (population, iterations) => {
    const { seen, evaluations, curve } = visited(name, f, { population, iterations })
    expect([seen.length, evaluations, curve.evaluations.at(-1)]).toEqual(
      range(3, () => population * iterations),
    )
  })

  it('starts from the same population as GWO', () => {
    expect(visited(name, f).seen.slice(0, 20)).toEqual(visited('gwo', f, { iterations: 1 }).seen)
  })

  it.each([
    ['the minimum lies outside', (x) => sum(x, (value, d) => value * (-1) ** d)],
    ['all candidates tie', () => 1],
    ['none can be scored', () => Infinity],
  ])('stays inside the box when %s', (_, objective) => {
    const inside = (x) => x.every((value, d) => value >= box.lower[d] && value <= box.upper[d])
    expect(visited(name, objective).seen.filter(inside)).toHaveLength(1000)
  })

  it('returns the best position that it saw, at the end of a curve that never rises', () => {
    const { seen, position, fitness, curve } = visited(name, f)
    expect(fitness).toBe(f(position))
    expect([...curve.fitness]).toEqual(
      range(50, (point) => Math.min(...seen.slice(0, 20 * (point + 1)).map(f))),
    )
  })

  it('searches alike whether or not hopeless candidates are abandoned', () => {
    expect(visited(name, f, { abandons: true })).toEqual(visited(name, f))
  })

  it('repeats from its seed, and differs with another', () => {
    expect(search(name, f)).toEqual(search(name, f))
    expect(search(name, f, { seed: 2 }).position).not.toEqual(search(name, f).position)
  })

  if (name === 'random') return
  it.each(Object.keys(functions))('beats random search on %s', (which) => {
    expect(medianFitness(name, functions[which])).toBeLessThan(medianFitness('random', functions[which]))
  })

  // Whales and sparrows step along the diagonal or towards the origin, and cannot follow a ridge elsewhere.
  const solvable = Object.keys(functions).filter(
    (which) => which !== 'ridges' || !['woa', 'ssa'].includes(name),
  )
  it.each(solvable)('beats random search on shifted %s', (which) => {
    const objective = shifted(functions[which])
    expect(medianFitness(name, objective)).toBeLessThan(medianFitness('random', objective))
  })
})
