import { expect, test } from 'vitest'
import { createRandom } from '#main/engine/random.ts'
import { mean } from '#shared/descriptive.ts'
import { range } from '../../support/columns.ts'

test('a seed and a purpose fix a stream, and either changes it', () => {
  const draws = (seed, purpose) => range(5, createRandom(seed, purpose).next)
  expect(draws(1, 'a')).toEqual(draws(1, 'a'))
  expect(draws(1, 'a')).not.toEqual(draws(2, 'a'))
  expect(draws(1, 'a')).not.toEqual(draws(1, 'b'))
})

test('the first draws of neighbouring seeds are spread evenly', () => {
  const firsts = range(2000, (seed) => createRandom(seed, 'a').next())
  expect(mean(firsts)).toBeCloseTo(0.5, 1)
  expect(mean(firsts.map((value) => (value - 0.5) ** 2))).toBeCloseTo(1 / 12, 2)
})

test('normal draws have mean 0 and variance 1', () => {
  const draws = range(20_000, createRandom(1, 'a').normal)
  expect(mean(draws)).toBeCloseTo(0, 1)
  expect(mean(draws.map((value) => value * value))).toBeCloseTo(1, 1)
})

test('a shuffle makes every order equally often', () => {
  const random = createRandom(1, 'a')
  const orders = Map.groupBy(
    range(6000, () => random.shuffle([0, 1, 2]).join('')),
    String,
  )
  expect(orders.size).toBe(6)
  for (const { length } of orders.values()) expect(Math.abs(length - 1000)).toBeLessThan(120)
})
