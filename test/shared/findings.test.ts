import { expect, test } from 'vitest'
import { singleSplitCaveat, warningsAbout } from '#shared/findings.ts'
import { findingText } from '#shared/locales/results.ts'

const SETTINGS = {
  methods: ['linear', 'elm', 'gwo'],
  split: 'random',
  folds: null,
  repeats: 1,
  testDataset: null,
}

/** Of a target whose variance is 1. */
function run(method, train, test, repeat = 0) {
  const side = (rmse) => ({ y: { rmse, r2: 1 - rmse ** 2 } })
  return {
    method,
    repeat,
    fold: null,
    status: 'done',
    final: false,
    metrics: { train: side(train), test: side(test) },
  }
}

const warnings = (...runs) => warningsAbout(runs, runs, SETTINGS, 'y').map(({ en }) => en)

test('a good model raises no alarm, even where its tiny errors differ tenfold', () => {
  expect(warnings(run('linear', 0.8, 0.82), run('elm', 0.3, 0.35), run('gwo', 1e-7, 1e-6))).toEqual([])
})

test('says which models overfit, lose to the linear one or to the mean', () => {
  expect(warnings(run('linear', 0.6, 0.6), run('elm', 0.55, 0.599), run('gwo', 0.3, 1.2))).toEqual([
    expect.stringContaining(
      'GWO-ELM overfits: its test error is 4 times its training error. Try fewer hidden',
    ),
    expect.stringContaining('ELM and GWO-ELM do no better on the test rows than the linear model'),
    expect.stringContaining('GWO-ELM predicts the test rows worse than their own mean'),
  ])
})

test('one sentence covers all that overfit, those that memorise too', () => {
  expect(warnings(run('elm', 0.25, 0.5), run('gwo', 0, 0.5))).toEqual([
    expect.stringContaining(
      'ELM and GWO-ELM overfit: their test error is 2 to over 1,000 times their training error',
    ),
  ])
})

test('compares with the linear model on the same splits only', () => {
  expect(warnings(run('linear', 0.7, 0.7), run('linear', 0.1, 0.1, 1), run('gwo', 0.5, 0.5))).toEqual([])
  expect(warnings(run('gwo', 0.9, 0.9))).toEqual([])
})

test('a split is single unless repeats or folds draw other test rows', () => {
  const isSingle = (changes) => singleSplitCaveat({ ...SETTINGS, ...changes }) !== null
  expect([{}, { repeats: 5, split: 'ordered' }, { repeats: 5, testDataset: 2 }].map(isSingle)).toEqual([
    true,
    true,
    true,
  ])
  expect([{ repeats: 5 }, { folds: 5 }].map(isSingle)).toEqual([false, false])
})

test.each([
  [0.00025, '4,000 times lower than'],
  [0.65, '35% lower than'],
  [1, 'the same as'],
  [1.2, '20% higher than'],
  [3, '3 times'],
])('an error ratio of %d reads "%s"', (ratio, words) => {
  expect(findingText.gain(ratio).en).toContain(`is ${words} the plain ELM's`)
})
