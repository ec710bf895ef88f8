import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { createResidualPool, medianMetrics } from '#main/engine/held-out.ts'
import { intervalWidths } from '#main/engine/intervals.ts'
import { computeMetrics } from '#main/engine/metrics.ts'
import { SIDE } from '#shared/records.ts'
import { range } from '../../support/columns.ts'

const widthOf = (errors, level) =>
  intervalWidths({ source: 'test', metrics: [], residuals: [errors] }, level).halfWidths?.[0] ?? null

describe('an interval', () => {
  test.each([
    [9, 0.9, 9],
    [8, 0.9, null],
    [19, 0.9, 18],
    [19, 0.95, 19],
    [18, 0.95, null],
    [100, 0.9, 91],
    [9, 0.7, 7],
    [99, 0.55, 55],
    [999, 0.999, 999],
    [1, 0.5, 1],
    [0, 0.5, null],
  ])('from the errors 1 to %i at level %f reaches %s', (count, level, expected) => {
    expect(
      widthOf(
        range(count, (i) => count - i),
        level,
      ),
    ).toBe(expected)
  })

  test('holds at least its level of rows, whichever of them is the new one', () => {
    const errors = fc.array(fc.double({ min: 0, max: 1e6, noNaN: true }), { minLength: 21, maxLength: 60 })
    const property = fc.property(errors, fc.integer({ min: 50, max: 95 }), (all, percent) => {
      const inside = all.filter((error, i) => error <= widthOf(all.toSpliced(i, 1), percent / 100))
      expect(100 * inside.length).toBeGreaterThanOrEqual(percent * all.length)
    })
    fc.assert(property, { seed: 1 })
  })

  test('is refused with the number of rows that it would take', () => {
    const { halfWidths, notices } = intervalWidths(null, 0.95)
    expect(halfWidths).toBeNull()
    expect(notices[0].en).toMatch(/No 95% interval.*19 test rows.*has 0/)
  })
})

test('a row that ten runs held out gives one residual, and every run has its share', () => {
  const pool = createResidualPool([new Float64Array(2000)], 1)
  const sides = Uint8Array.from(range(2000, (row) => (row < 1000 ? SIDE.test : SIDE.train)))
  for (const error of range(10)) pool.add({ sides, predicted: [new Float64Array(2000).fill(-error)] })
  const [residuals] = pool.residuals()
  expect(residuals).toHaveLength(1000)
  const shares = range(10, (error) => residuals.filter((value) => value === error).length)
  expect(Math.min(...shares)).toBeGreaterThan(70)
})

test('a figure that one run leaves undefined has no median', () => {
  const runs = [0, 1, 2].map((first) =>
    computeMetrics(Float64Array.of(first, 5), Float64Array.of(2 * first, 5 + first)),
  )
  expect(medianMetrics(runs)).toMatchObject({ rmse: 1, mape: null, undefined: { mape: 'zeroActual' } })
})
