import { describe, expect, test } from 'vitest'
import { compare } from '#shared/comparison/compare.ts'
import { differencesTable } from '#shared/comparison/differences.ts'
import { correctedT } from '#shared/comparison/significance.ts'
import { around, chosenWith } from '../../support/comparisons.ts'

const outcome = (...chosen) => compare(chosen).targets[0]
const standing = (target, method) => target.standings.find((each) => each.method === method)
const codes = (messages) => messages.map(({ code }) => code)
const FIXED = { split: 'ordered' }

describe('resampled splits', () => {
  const errors = { elm: around(3, 10, 1), gwo: around(2, 10), pso: around(2, 10, 2), de: around(1, 10, 3) }

  test('one sentence tells the better, the worse and the alike', () => {
    const { verdict } = outcome(chosenWith(errors))
    expect(verdict.en).toBe(
      'GWO-ELM has a lower test error than ELM, but a higher one than DE-ELM; there is no clear difference from PSO-ELM.',
    )
    expect(verdict.zh).toBe('GWO-ELM 的测试误差显著低于 ELM，但显著高于 DE-ELM；与 PSO-ELM 没有显著差异。')
  })

  test('the corrected t-test decides, with the share of test rows and the size of the family', () => {
    const de = standing(outcome(chosenWith(errors)), 'de')
    const { p } = correctedT(
      errors.de.map((error, i) => error - errors.gwo[i]),
      20 / 80,
    )
    expect(de.test).toEqual({
      name: 'correctedT',
      scale: 'linear',
      pairs: 10,
      p,
      holmP: 3 * p,
      finding: 'lower',
    })
    expect(de.rank).toBe(1)
  })

  test('means, SDs and medians are those of the runs', () => {
    const { metrics } = standing(outcome(chosenWith({ gwo: [1, 2, 6] })), 'gwo')
    expect(metrics.rmse).toEqual({ mean: 3, sd: expect.closeTo(Math.sqrt(7), 12), median: 2 })
  })

  test.each([1, 2])('%i splits are too few, however large the gap', (count) => {
    const target = outcome(chosenWith({ elm: around(9, count), gwo: around(1, count) }))
    expect(target.verdict.en).toMatch(/too few repeats to tell/)
    expect(target.verdict.en.includes('single split')).toBe(count === 1)
    expect(standing(target, 'elm').test.p).toBeNull()
  })

  test('finding nothing is "too few" on four splits, and "no clear difference" on five', () => {
    const verdictOn = (count) =>
      outcome(chosenWith({ elm: around(2, count, 1), gwo: around(2, count) })).verdict
    expect(verdictOn(4).code).toBe('tooFewRepeats')
    expect(verdictOn(5).en).toBe('There is no clear difference between GWO-ELM and ELM.')
  })

  test('more seeds on the same ordered folds do not count as more splits', () => {
    const target = outcome(chosenWith({ elm: around(3, 30, 1), gwo: around(2, 30) }, { ...FIXED, folds: 3 }))
    expect(standing(target, 'elm').test).toMatchObject({ name: 'correctedT', pairs: 3 })
  })

  test.each([1e6, null])('one rival run with an error of %s does not hide a steady lead', (wild) => {
    const elm = wild ? around(1e-2, 10, 1).with(3, wild) : around(1e-2, 10, 1).map(() => null)
    const { test } = standing(outcome(chosenWith({ elm, gwo: around(1e-6, 10) })), 'elm')
    expect(test).toMatchObject({ scale: 'log', finding: 'higher' })
  })

  test('errors of exactly zero are compared as they are', () => {
    const { test } = standing(
      outcome(chosenWith({ linear: Array(6).fill(0), gwo: around(1e-9, 6) })),
      'linear',
    )
    expect(test).toMatchObject({ scale: 'linear', finding: 'lower' })
  })
})

describe('a fixed split', () => {
  test('the signed-rank test decides, and the verdict is about these test rows', () => {
    const target = outcome(chosenWith({ linear: Array(10).fill(3), gwo: around(2, 10) }, FIXED))
    expect(target.verdict.en).toBe('On these test rows, GWO-ELM has a lower test error than Linear.')
    expect(standing(target, 'linear').test).toMatchObject({ name: 'wilcoxon', p: 2 / 2 ** 10 })
  })

  test('seeds that could never reach significance are too few, not evidence of likeness', () => {
    const verdictOn = (count) =>
      outcome(chosenWith({ elm: around(3, count), pso: around(4, count), gwo: around(2, count) }, FIXED))
        .verdict
    expect(verdictOn(6).code).toBe('tooFewRepeats')
    expect(verdictOn(7).code).toBe('clearDifference')
  })

  test('repeating two deterministic methods makes up no p-value', () => {
    const target = outcome(chosenWith({ persistence: Array(20).fill(3), linear: Array(20).fill(2) }, FIXED))
    expect(standing(target, 'persistence').test).toMatchObject({ name: 'exact', p: null, finding: 'higher' })
  })

  test('experiments with other seeds are paired all the same', () => {
    const older = chosenWith({ gwo: around(3, 8) }, { ...FIXED, id: 2, seed: 100 })
    const target = outcome(chosenWith({ gwo: around(2, 8, 1) }, FIXED), older)
    expect(target.verdict.en).toBe('On these test rows, GWO-ELM #1 has a lower test error than GWO-ELM #2.')
    expect(target.cautions).toEqual([])
  })
})

describe('a time series', () => {
  const verdictFor = (errors) => outcome(chosenWith(errors, { ...FIXED, lags: 3 }))

  test.each([
    [2, 10, /^On these test rows, GWO-ELM beats persistence .*; Linear is not clearly better/],
    [2, 1, /^GWO-ELM came out ahead of persistence .* too few repeats/],
    [4, 10, /^On these test rows, no model clearly beats persistence/],
  ])('an error of %d against 3, over %i repeats', (level, count, sentence) => {
    const errors = {
      persistence: Array(count).fill(3),
      linear: Array(count).fill(3.5),
      gwo: around(level, count),
    }
    expect(verdictFor(errors).persistenceVerdict.en).toMatch(sentence)
  })

  test('without persistence, it says what is missing', () => {
    expect(codes(verdictFor({ elm: [2], gwo: [1] }).cautions)).toEqual(['withoutPersistence'])
  })
})

describe('what is compared', () => {
  test('a cancelled experiment counts only the splits that every method finished', () => {
    const { targets, cautions } = compare([chosenWith({ elm: [2, 2, 100], gwo: [1, 1] }, { repeats: 5 })])
    expect(standing(targets[0], 'elm').metrics.rmse.mean).toBe(2)
    expect(cautions[0].en).toBe('Experiment 1 is incomplete: 4 of its 10 runs can be compared.')
    expect(compare([chosenWith({ gwo: [] }, { repeats: 2 })]).targets).toEqual([])
  })

  test('without GWO-ELM the reference is the last method, not the best, unless one is named', () => {
    const chosen = [chosenWith({ elm: around(1, 6), pso: around(2, 6) })]
    expect(compare(chosen).targets[0].reference).toBe('1:pso')
    expect(compare(chosen, '1:elm').targets[0].verdict.en).toBe('ELM has a lower test error than PSO-ELM.')
    expect(outcome(chosenWith({ gwo: [1] })).verdict.code).toBe('nothingToCompare')
  })

  test('each target has its own verdict', () => {
    const chosen = chosenWith({ elm: around(3, 6), gwo: around(2, 6) }, { targets: ['__proto__', 'z'] })
    const { targets } = compare([chosen])
    expect(targets.map(({ target }) => target)).toEqual(['__proto__', 'z'])
    expect(codes(targets[1].notes)).toContain('targetByTarget')
  })

  test.each([
    [{ hash: 'other' }, 'otherData'],
    [{ targets: ['z'] }, 'otherData'],
    [{ horizon: 2 }, 'otherData'],
    [{ seed: 50 }, 'otherTestRows'],
  ])('an experiment with %j is shown beside the first, untested and unranked', (changes, code) => {
    const target = outcome(
      chosenWith({ gwo: around(1, 6) }),
      chosenWith({ gwo: around(2, 6) }, { id: 2, ...changes }),
    )
    expect(target.verdict.code).toBe('notPaired')
    expect(codes(target.cautions)).toEqual([code])
    expect(target.standings[1]).toMatchObject({ test: null, rank: null })
  })

  test('experiments whose seeds overlap are tested on the shared splits', () => {
    const target = outcome(
      chosenWith({ gwo: around(1, 10) }),
      chosenWith({ gwo: around(2, 10) }, { id: 2, seed: 5 }),
    )
    expect(target.standings[1].test.pairs).toBe(6)
    expect(codes(target.cautions)).toEqual(['partlyShared'])
  })

  test('searches with different budgets are pointed out, and a plain ELM is no search', () => {
    const cautionsOf = (evaluations) =>
      outcome(chosenWith({ elm: [1], gwo: [1], pso: [1] }, { evaluations })).cautions
    expect(cautionsOf({ elm: 1 })).toEqual([])
    expect(cautionsOf({ pso: 4000 })[0].en).toMatch(
      /4,000 evaluations a run for PSO-ELM, against 1,000 for GWO-ELM/,
    )
  })

  test('a few ticked runs stand alone, and many are summed up', () => {
    const ticked = (count) => compare([{ ...chosenWith({ gwo: around(1, count) }), isWhole: false }])
    expect(ticked(2).targets[0].standings.map(({ label }) => label.en)).toEqual([
      'GWO-ELM (run 1000)',
      'GWO-ELM (run 1001)',
    ])
    expect(ticked(13).targets[0].standings).toHaveLength(1)
    expect(codes(ticked(13).cautions)).toEqual(['tickedRuns'])
  })

  test('only the settings that differ are listed', () => {
    const [first, second] = [{}, { id: 2, ridge: 1e-6 }].map(
      (changes) => chosenWith({ gwo: [1] }, changes).experiment,
    )
    expect(differencesTable([first, first], 'en')).toBeNull()
    expect(differencesTable([first, second], 'en')).toEqual({
      columns: ['Experiment', 'Ridge'],
      rows: [
        ['#1 data.csv', '0'],
        ['#2 data.csv', '0.000001'],
      ],
    })
  })
})
