import { expect, test } from 'vitest'
import { errorHistogram, parityChart, residualChart } from '#renderer/charts/errors.ts'
import { methodLook } from '#renderer/charts/style.ts'

const ROWS = 100_000
const STYLE = { theme: 'light', language: 'en' }

const actual = Float64Array.from({ length: ROWS }, (_, i) => Math.sin(i))
const predicted = actual.map((value, i) => value + 0.01 * Math.cos(i * i))
predicted[54_321] += 7
predicted[777] -= 3
const groups = [{ label: 'GWO-ELM', look: methodLook('gwo', STYLE), actual, predicted }]
const drawn = (figure) => figure.data.datasets.find(({ label }) => label === 'GWO-ELM').data

test('a large run is drawn from few points, its worst errors among them, and saved in full', () => {
  const [parity, residuals] = [parityChart('y', groups, STYLE), residualChart('y', groups, STYLE)]
  for (const row of [777, 54_321]) {
    expect(drawn(parity)).toContainEqual({ x: actual[row], y: predicted[row] })
    expect(drawn(residuals)).toContainEqual({ x: predicted[row], y: predicted[row] - actual[row] })
  }
  expect(drawn(parity).length).toBeLessThan(ROWS / 10)
  expect(parity.table().rows).toHaveLength(ROWS)
})

test('the histogram counts every row once', () => {
  const { rows } = errorHistogram(groups, STYLE).table()
  expect(rows.reduce((sum, [, , count]) => sum + count, 0)).toBe(ROWS)
  expect([rows[0][2], rows.at(-1)[2]]).toEqual([1, 1])
})
