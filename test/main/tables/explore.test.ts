import fc from 'fast-check'
import { correlation, Matrix } from 'ml-matrix'
import { expect, test } from 'vitest'
import { createRandom } from '#main/engine/random.ts'
import { correlate, correlationsOf, distributionOf, relationOf } from '#main/tables/explore.ts'
import { summariseColumn } from '#main/tables/summarise.ts'
import { formatDataCell } from '#shared/format-cell.ts'
import { range } from '../../support/columns.ts'

const numbers = (values, name = 'a') => ({ name, kind: 'number', values: Float64Array.from(values) })
const distribution = (column) => distributionOf(column, summariseColumn(column))

test('a histogram counts every value once, whatever its range', () => {
  const cells = fc.array(fc.double({ noDefaultInfinity: true }), { minLength: 1 })
  const countsAll = (values) =>
    distribution(numbers(values)).counts.reduce((sum, count) => sum + count, 0) ===
    values.filter((value) => !Number.isNaN(value)).length
  fc.assert(fc.property(cells, countsAll), { seed: 1 })
})

test('a few whole numbers get a bar each, and labels come by frequency', () => {
  expect(distribution(numbers([3, 6, 4, 4, NaN]))).toMatchObject({
    counts: [1, 2, 0, 1],
    labels: ['3', '4', '5', '6'],
  })
  const labels = { name: 'a', kind: 'category', levels: ['x', 'y'], codes: Int32Array.of(0, 1, -1, 1) }
  expect(distribution(labels)).toMatchObject({ counts: [2, 1], labels: ['y', 'x'] })
})

test('correlation agrees with ml-matrix on the complete rows, far from zero too', () => {
  const random = createRandom(1, 'correlation')
  const pairs = range(200, () => random.normal()).map((x) => [x, random.normal() - x])
  const a = Float64Array.from([NaN, 5, ...pairs.map(([x]) => x + 1e9)])
  const b = Float64Array.from([7, NaN, ...pairs.map(([, y]) => y)])
  expect(correlate(a, b)).toBeCloseTo(correlation(new Matrix(pairs)).get(0, 1), 6)
  expect(correlate(Float64Array.of(0.1, 0.1, 0.1), Float64Array.of(1, 2, 4))).toBeNull()
})

test('of many columns, the heat map keeps the target and those closest to it', () => {
  const random = createRandom(1, 'columns')
  const columns = range(100, (i) => numbers(range(50, random.normal), `x${i}`))
  const target = numbers(
    columns[77].values.map((value) => -2 * value),
    'y',
  )
  const { names, matrix, candidates } = correlationsOf([...columns, target], target, () => {})
  expect([names.length, names.at(-1), candidates]).toEqual([30, 'y', 101])
  expect(matrix[names.indexOf('x77')].at(-1)).toBeCloseTo(-1, 12)
})

test('a scatter is drawn from all rows alike, and keeps pairs together', () => {
  const input = numbers(range(10_000))
  const target = numbers(range(10_000, (i) => (i % 10 === 0 ? NaN : 2 * i)))
  const { x, y, rows } = relationOf(input, target, createRandom(1, 'points').integer)
  expect([x.length, rows]).toEqual([1000, 9000])
  expect(y).toEqual(x.map((value) => 2 * value))
  expect(Math.abs(x.filter((value) => value < 5000).length - 500)).toBeLessThan(50)
})

test('a cell gives up digits to fit, never its size', () => {
  const fitted = [-1.234567891e-10, 123456789012345, 833566.35, 0].map((cell) =>
    formatDataCell(cell, { kind: 'number' }, 10),
  )
  expect(fitted).toEqual(['-1.235e-10', '1.2346e+14', '833566.35', '0'])
  const times = { kind: 'date', min: 0, max: 64_800_000 }
  expect([0, 64_800_000].map((cell) => formatDataCell(cell, times))).toEqual(['00:00', '18:00'])
})
