import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { innerFolds, splitSamples } from '#main/engine/split.ts'
import { finalSettings } from '#shared/settings.ts'
import { days, range, tableOf } from '../../support/columns.ts'
import { setUp } from './runs.ts'

const table = (rows, extra = {}) => tableOf({ ...extra, x: range(rows, Math.sin), y: range(rows, Math.cos) })

/** Each run's two sides, as row numbers. */
function splits(source, request, testTable) {
  const { data, settings, plans } = setUp(source, { methods: ['elm'], ...request }, testTable)
  return plans.map((plan) => {
    const { train, test } = splitSamples(data, settings, plan)
    const numbers = (samples) => Array.from(samples, (sample) => data.samples.rowNumbers[sample])
    return { train: numbers(train), test: numbers(test) }
  })
}
const rowsFrom = (first, count) => range(count, (i) => first + i)
const ascending = (rows) => rows.toSorted((a, b) => a - b)

it('gives all methods of a repeat the same rows, and each repeat others', () => {
  const [first, same, second] = splits(table(50), { methods: ['elm', 'gwo'], repeats: 2 })
  expect(first.test).toHaveLength(10)
  expect(ascending([...first.train, ...first.test])).toEqual(rowsFrom(1, 50))
  expect(same).toEqual(first)
  expect(second.test).not.toEqual(first.test)
  expect(splits(table(50), { seed: 2 })).toEqual([second])
})

it('tests each row in exactly one fold', () => {
  const check = (rows, folds) => {
    const all = splits(table(rows), { folds })
    expect(ascending(all.flatMap(({ test }) => test))).toEqual(rowsFrom(1, rows))
    for (const { train, test } of all) {
      expect(ascending([...train, ...test])).toEqual(rowsFrom(1, rows))
      expect(Math.abs(test.length - rows / folds)).toBeLessThan(1)
    }
  }
  fc.assert(fc.property(fc.integer({ min: 10, max: 60 }), fc.integer({ min: 2, max: 10 }), check), {
    seed: 1,
    numRuns: 30,
  })
})

describe('in order', () => {
  it('tests on the last rows, which are the first of a newest-first file', () => {
    expect(splits(table(20), { split: 'ordered' })[0].test).toEqual([17, 18, 19, 20])
    expect(splits(table(20, { day: days(20) }), {})[0].test).toEqual([17, 18, 19, 20])
    expect(splits(table(20, { day: days(20).reverse() }), {})[0].test).toEqual([4, 3, 2, 1])
  })

  it('keeps a row with no date in its place', () => {
    expect(splits(table(20, { day: days(20).with(17, null) }), {})[0].test).toEqual([17, 18, 19, 20])
  })

  it('trains each fold on the rows before it', () => {
    expect(splits(table(14), { split: 'ordered', folds: 3 })).toEqual(
      [5, 8, 11].map((known) => ({ train: rowsFrom(1, known), test: rowsFrom(known + 1, 3) })),
    )
  })

  it('holds out training rows that are later than those of the inner fit', () => {
    const { data, settings, plans } = setUp(table(100), { split: 'ordered' })
    const folds = innerFolds(data, splitSamples(data, settings, plans[0]).train, settings, 5, 1)
    expect(folds.map(({ train, heldOut }) => [train.length, heldOut[0], heldOut.length])).toEqual(
      [72, 64, 56, 48, 40].map((start) => [start, start, 8]),
    )
  })
})

describe('by group', () => {
  const specimens = range(90, (i) => `s${Math.floor(Math.sqrt((i * 37) % 90) * 2)}`)
  const grouped = table(90, { specimen: specimens })
  const shared = (first, second) => new Set(first).intersection(new Set(second)).size

  it.each([{}, { folds: 4 }, { split: 'ordered' }, { split: 'ordered', folds: 3 }])(
    'never parts a group, in inner folds either, with %j',
    (request) => {
      const { data, settings, plans } = setUp(grouped, {
        group: 'specimen',
        methods: ['elm'],
        repeats: 3,
        ...request,
      })
      expect(settings.inputs).toEqual(['x'])
      for (const plan of plans) {
        const { train, test } = splitSamples(data, settings, plan)
        const names = (samples) => Array.from(samples, (sample) => specimens[sample])
        expect(shared(names(train), names(test))).toBe(0)
        const folds = innerFolds(data, train, settings, 3, plan.seed)
        expect(folds.length).toBeGreaterThan(1)
        for (const fold of folds) {
          expect(shared(...[fold.train, fold.heldOut].map((part) => names(part.map((i) => train[i]))))).toBe(
            0,
          )
        }
      }
    },
  )

  it('comes near the test size', () => {
    for (const { test } of splits(grouped, { group: 'specimen', testSize: 30, repeats: 10 })) {
      expect(Math.abs(test.length - 30)).toBeLessThanOrEqual(5)
    }
  })

  it('refuses fewer groups than folds', () => {
    const pairs = table(20, { batch: range(20, (i) => i % 2) })
    expect(() => setUp(pairs, { group: 'batch', folds: 3 })).toThrow(/"batch" has 2 groups.*at least 3/)
  })
})

describe('with a test file', () => {
  it('a group in both files is refused, and so is a file that does not name its groups', () => {
    const rows = (labels) => ({
      x: range(12),
      specimen: range(12, (i) => labels[i % 3]),
      y: range(12, Math.sin),
    })
    const request = { group: 'specimen', inputs: ['x'] }
    const withTestFile = (cells) => setUp(tableOf(rows(['1', '2', 'c'])), request, tableOf(cells))
    expect(new Set(withTestFile(rows([7, 8, 9])).data.groups).size).toBe(6)
    expect(() => withTestFile(rows([7, 2, 9]))).toThrow(/1 group in both .* such as "2"/)
    expect(() => withTestFile({ x: [1], y: [1] })).toThrow(/test file has no column "specimen"/)
  })

  it('tests on its rows, and a final model trains on them too', () => {
    expect(splits(table(10), {}, table(3))).toEqual([{ train: rowsFrom(1, 10), test: [1, 2, 3] }])
    const { data, settings, plans } = setUp(table(10), {}, table(3))
    expect(splitSamples(data, finalSettings(settings, 'elm'), plans[0]).train).toHaveLength(13)
  })

  it('names what is wrong with it', () => {
    expect(() => setUp(table(10), {}, tableOf({ y: [1] }))).toThrow(/test file has no column "x"/)
    expect(() => setUp(table(10), {}, tableOf({ x: [1], y: [null] }))).toThrow(/No row of the test file/)
    expect(() => setUp(table(10), {}, tableOf({ x: ['1', 'high'], y: [1, 2] }))).toThrow(/row 2 has "high"/)
  })
})

it('leaves out rows with no target, and says which', () => {
  const { data } = setUp(
    tableOf({ x: range(10, Math.sin), y: range(10, Math.cos).with(2, null).with(6, null) }),
  )
  expect([...data.samples.rowNumbers]).toEqual([1, 2, 4, 5, 6, 8, 9, 10])
  expect(data.notices.map(({ en }) => en)).toEqual(['Left out 2 rows with no target (data rows 3, 7).'])
})
