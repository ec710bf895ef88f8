import fc from 'fast-check'
import { expect, test } from 'vitest'
import { correctedT, holm, wilcoxon } from '#shared/comparison/significance.ts'
import { ranks, standardDeviation } from '#shared/descriptive.ts'
import answers from './scipy-answers.json' with { type: 'json' }

test("the signed-rank test gives SciPy's p, with ties and zeros too", () => {
  expect(answers.wilcoxon).toHaveLength(50)
  for (const { differences, p } of answers.wilcoxon)
    expect(wilcoxon(differences).p / p, String(differences)).toBeCloseTo(1, 9)
})

test("the corrected t-test gives the p of SciPy's t distribution, far into its tail", () => {
  expect(answers.correctedT).toHaveLength(36)
  for (const { differences, ratio, p } of answers.correctedT)
    expect(correctedT(differences, ratio).p / p).toBeCloseTo(1, 8)
})

test('no differences at all are no evidence, and equal ones are', () => {
  expect(wilcoxon([0, 0, 0])).toEqual({ p: 1, sign: 0 })
  expect(correctedT([0, 0, 0], 0.25)).toEqual({ p: 1, sign: 0 })
  expect(correctedT([-0.1, -0.1, -0.1], 0.25)).toEqual({ p: 0, sign: -1 })
})

test('neither test depends on the unit or on which method comes first', () => {
  const lists = fc.array(fc.integer({ min: -20, max: 20 }), { minLength: 3, maxLength: 60 })
  const property = fc.property(lists, fc.constantFrom(2 ** -900, 2, 2 ** 900), (differences, unit) => {
    for (const testOf of [wilcoxon, (values) => correctedT(values, 0.25)]) {
      const [plain, flipped] = [testOf(differences), testOf(differences.map((value) => -value * unit))]
      expect(flipped.p).toBeCloseTo(plain.p, 12)
      expect(flipped.sign + plain.sign).toBe(0)
    }
  })
  fc.assert(property, { seed: 1 })
})

test("Holm's correction steps down, never reorders, and stops at 1", () => {
  expect(holm([0.04, 0.01, 0.03, 0.005]).map((p) => +p.toFixed(9))).toEqual([0.06, 0.03, 0.06, 0.02])
  expect(holm([0.9, 0.6])).toEqual([1, 1])
})

test('ties share a rank, and a constant has no spread', () => {
  expect(ranks([3, 1, 3, 0.5, 3])).toEqual([4, 2, 4, 1, 4])
  expect(standardDeviation([0.1, 0.1, 0.1])).toBe(0)
  expect(standardDeviation([2, 4, 4, 4, 5, 5, 7, 9])).toBeCloseTo(Math.sqrt(32 / 7), 12)
  expect(standardDeviation([1])).toBeNaN()
})
