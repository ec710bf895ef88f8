import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { AppError } from '#shared/errors.ts'
import { resolveSettings } from '#shared/resolve-settings.ts'
import { settingsRequestSchema } from '#shared/settings-schema.ts'
import { DEFAULTS, METHODS } from '#shared/settings.ts'
import { datasetOf, days, range, tableOf } from '../support/columns.ts'

const wave = (count) => range(count, Math.sin)
const cells = {
  id: range(200, (i) => i + 1),
  x: wave(200),
  alloy: range(200, (i) => 'abc'[i % 3]),
  fixed: range(200, () => 7),
  y: range(200, Math.cos),
}
const plain = datasetOf(tableOf(cells))
const dated = (dates) => datasetOf(tableOf({ day: dates, x: wave(200), y: wave(200) }))
const resolved = (request, dataset = plain) => resolveSettings(request, dataset).settings
const noticesOf = (request, dataset = plain) => resolveSettings(request, dataset).notices

describe('defaults', () => {
  it('fills in the classic settings', () => {
    expect(resolved({})).toMatchObject({
      targets: ['y'],
      inputs: ['x', 'alloy'],
      methods: DEFAULTS.methods,
      split: 'random',
      testSize: 0.2,
      hidden: [20],
      activation: ['sigmoid'],
      population: 20,
      iterations: 50,
      ridge: 0,
      repeats: 1,
      seed: 1,
    })
  })

  it('announces the target that it guessed and the columns that it left out', () => {
    const [target, leftOut] = noticesOf({})
    expect(target.en).toContain('"y"')
    expect(leftOut.en).toMatch(/"id" \(identifiers\), "fixed" \(constant\)/)
    expect(noticesOf({ targets: ['y'], inputs: ['x'] })).toEqual([])
  })

  it('does not take an identifier, an input or an ignored column for the target', () => {
    const { id, ...rest } = cells
    expect(resolved({}, datasetOf(tableOf({ ...rest, id }))).targets).toEqual(['y'])
    expect(resolved({ inputs: ['y', 'fixed'] }).targets).toEqual(['x'])
    expect(resolved({ ignore: ['y', 'fixed'] }).targets).toEqual(['x'])
  })

  it('takes all of the outputs that a file marks, and its ready-made test rows', () => {
    const dataset = { ...plain, outputs: ['x', 'y'], testDataset: 5 }
    expect(resolved({}, dataset)).toMatchObject({ targets: ['x', 'y'], testDataset: 5, testSize: null })
    expect(resolved({ folds: 5 }, dataset)).toMatchObject({ testDataset: null, folds: 5 })
  })

  it('gives a small table a neuron for every four training rows', () => {
    expect(resolved({ testSize: 170 }).hidden).toEqual([7])
    expect(resolved({ testSize: 198 }).hidden).toEqual([1])
  })

  it('splits a table in date order by time, whichever end is the newest', () => {
    for (const dates of [days(200), days(200).reverse()]) {
      expect(resolved({}, dated(dates))).toMatchObject({ split: 'ordered', time: 'day' })
      expect(resolved({ split: 'random' }, dated(dates))).toMatchObject({ split: 'random', time: null })
    }
    const shuffled = range(200, (i) => days(200)[(i * 7) % 200])
    expect(resolved({}, dated(shuffled))).toMatchObject({ split: 'random', time: null })
    expect(resolved({ lags: 3 }, dated(shuffled))).toMatchObject({ split: 'ordered', time: 'day' })
    expect(resolved({ lags: 3, ignore: ['day'] }, dated(shuffled)).time).toBeNull()
  })

  it('takes a column of years for the clock of a series', () => {
    const clockOf = (Year) => resolved({ lags: 3 }, datasetOf(tableOf({ Year, y: wave(200) }))).time
    expect(clockOf(range(200, (i) => 2024 - i))).toBe('Year')
    expect(clockOf(range(200, (i) => 1800 + i))).toBe('Year')
    expect(clockOf(range(200, (i) => 2000 + Math.floor(i / 12)))).toBeNull()
  })

  it('forecasts from the target alone, beside persistence', () => {
    expect(resolved({ lags: 5 })).toMatchObject({
      inputs: ['y'],
      hidden: [2, 6, 20],
      methods: ['persistence', ...DEFAULTS.methods],
    })
    expect(resolved({ lags: 5, inputs: ['x'] }).inputs).toEqual(['y', 'x'])
  })
})

describe('refusals', () => {
  it.each([
    [{ hidden: [20, 0] }, /--hidden.* not 0/],
    [{ hidden: [2.5] }, /whole number.* not 2.5/],
    [{ hidden: [] }, /--hidden/],
    [{ population: 2 }, /--population.* from 3 .* not 2/],
    [{ population: 3, methods: ['de'] }, /at least 4 .*not 3/],
    [{ iterations: NaN }, /--iterations/],
    [{ ridge: -1 }, /--ridge/],
    [{ methods: ['gwo', 'svm'] }, /"svm".*gwo, /],
    [{ activation: ['softmax'] }, /--activation/],
    [{ testSize: 200 }, /--test-size.* 200 rows.*at most 198/],
    [{ testSize: 0.999 }, /--test-size/],
    [{ testSize: 0 }, /--test-size/],
    [{ testSize: 1.5 }, /--test-size/],
    [{ testSize: 10, folds: 5 }, /--test-size.*--folds/],
    [{ folds: 5, testDataset: 2 }, /--folds.*--test-file/],
    [{ testDataset: 1 }, /same rows/],
    [{ folds: 100, split: 'ordered', lags: 2 }, /need at least 404/],
    [{ targets: ['Y'] }, /no column "Y". Did you mean .*"y"/],
    [{ group: 'batch' }, /--group.*no column "batch"/],
    [{ targets: ['alloy'] }, /"alloy" holds categories/],
    [{ targets: ['y'], inputs: ['x', 'y'] }, /"y" is under both/],
    [{ inputs: ['x'], ignore: ['x'] }, /"x" is under both/],
    [{ ignore: ['x', 'alloy'] }, /no inputs.*--lags/],
    [{ horizon: 3 }, /--lags/],
    [{ methods: ['persistence'] }, /--lags/],
    [{ lags: 3, split: 'random' }, /future/],
    [{ lags: 3, group: 'alloy' }, /--lags.*--group/],
    [{ lags: 3, inputs: ['alloy'] }, /must hold numbers/],
    [{ lags: 3, horizon: 5, testSize: 4 }, /at least the horizon/],
  ])('names the fault in %j', (request, message) => {
    expect(() => resolved(settingsRequestSchema.parse(request))).toThrow(message)
  })

  it('refuses what would not fit in memory', () => {
    const large = { ...plain, rows: 2_000_000 }
    expect(() => resolved({ lags: 10 }, large)).not.toThrow()
    expect(() => resolved({ lags: 1000 }, large)).toThrow(/GB of working memory/)
  })

  it('says exactly how long a series must be', () => {
    const attempt = (length) => () =>
      resolved({ lags: 30, horizon: 7 }, datasetOf(tableOf({ y: wave(length) })))
    expect(attempt(20)).toThrow(/has 20 values.*at least 47 /)
    expect(attempt(46)).toThrow(/at least 47 /)
    expect(attempt(47)).not.toThrow()
  })
})

it('changes nothing in settings that are already resolved', () => {
  const requests = fc.record(
    {
      targets: fc.subarray(['x', 'y']),
      ignore: fc.subarray(['x', 'day']),
      methods: fc.subarray([...METHODS]),
      split: fc.constantFrom('random', 'ordered'),
      time: fc.constantFrom(null, 'day'),
      testSize: fc.constantFrom(null, 0.3, 12),
      folds: fc.constantFrom(null, 4),
      group: fc.constantFrom(null, 'day'),
      lags: fc.constantFrom(null, 4),
    },
    { requiredKeys: [] },
  )
  let accepted = 0
  const check = (request, testDataset) => {
    const dataset = { ...dated(days(200)), testDataset }
    let settings
    try {
      settings = resolved(request, dataset)
    } catch (error) {
      return expect(error).toBeInstanceOf(AppError)
    }
    accepted++
    expect(resolved(settingsRequestSchema.parse(settings), dataset)).toEqual(settings)
  }
  fc.assert(
    fc.property(requests, fc.constantFrom(null, 2), (...args) => void check(...args)),
    { seed: 1, numRuns: 600 },
  )
  expect(accepted).toBeGreaterThan(30)
})
