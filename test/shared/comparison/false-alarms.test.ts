// Two methods that are equally good by symmetry: y = a + b + noise, and each fits a slope on one input.
import { expect, test } from 'vitest'
import { createRandom } from '#main/engine/random.ts'
import { compare } from '#shared/comparison/compare.ts'
import { wilcoxon } from '#shared/comparison/significance.ts'
import { chosenWith } from '../../support/comparisons.ts'

const TRIALS = 600
const ROWS = 100
const TEST_ROWS = 20

function testError(x, y, order, start) {
  const isTest = (place) => place >= start && place < start + TEST_ROWS
  let [xy, xx, squares] = [0, 0, 0]
  order.forEach((row, place) => {
    if (!isTest(place)) [xy, xx] = [xy + x[row] * y[row], xx + x[row] ** 2]
  })
  for (let place = start; isTest(place); place++)
    squares += (y[order[place]] - (xy / xx) * x[order[place]]) ** 2
  return Math.sqrt(squares / TEST_ROWS)
}

function simulate({ repeats, folds = null, weightOfB = 1 }) {
  const random = createRandom(1, 'false alarms')
  const alarms = { verdict: 0, wilcoxon: 0 }
  for (let trial = 0; trial < TRIALS; trial++) {
    const [a, b, noise] = [0, 1, 2].map(() => Array.from({ length: ROWS }, () => random.normal()))
    const y = a.map((_, row) => a[row] + weightOfB * b[row] + noise[row])
    const errors = { gwo: [], pso: [] }
    for (let repeat = 0; repeat < repeats; repeat++) {
      const order = random.shuffle(Int32Array.from(a.keys()))
      for (let fold = 0; fold < (folds ?? 1); fold++) {
        errors.gwo.push(testError(a, y, order, fold * TEST_ROWS))
        errors.pso.push(testError(b, y, order, fold * TEST_ROWS))
      }
    }
    alarms.verdict += +(
      compare([chosenWith(errors, { folds })]).targets[0].verdict.code === 'clearDifference'
    )
    alarms.wilcoxon += +(wilcoxon(errors.gwo.map((error, i) => error - errors.pso[i])).p < 0.05)
  }
  return { verdict: alarms.verdict / TRIALS, wilcoxon: alarms.wilcoxon / TRIALS }
}

/** 5%, and three standard errors of so many trials. */
const MOST_ALARMS = 0.05 + 3 * Math.sqrt((0.05 * 0.95) / TRIALS)

test.each([{ repeats: 20 }, { repeats: 4, folds: 5 }])(
  'on %j the verdict keeps its level, where the signed-rank test would not',
  (design) => {
    const rates = simulate(design)
    expect(rates.verdict).toBeLessThan(MOST_ALARMS)
    expect(rates.wilcoxon).toBeGreaterThan(0.3)
  },
)

test('a real difference is still found', () => {
  const rates = simulate({ repeats: 20, weightOfB: 0.3 })
  expect(rates.verdict).toBeGreaterThan(0.7)
})

test('on a fixed split, seed noise alone rarely sets any of six rivals apart', () => {
  const random = createRandom(1, 'seed noise')
  const methods = ['gwo', 'igwo', 'pso', 'woa', 'ssa', 'de', 'random']
  let alarms = 0
  for (let trial = 0; trial < TRIALS; trial++) {
    const errors = methods.map((method) => [
      method,
      Array.from({ length: 12 }, () => Math.exp(random.normal())),
    ])
    const [{ verdict }] = compare([chosenWith(Object.fromEntries(errors), { split: 'ordered' })]).targets
    alarms += +(verdict.code === 'clearDifference')
  }
  expect(alarms / TRIALS).toBeLessThan(MOST_ALARMS)
})
