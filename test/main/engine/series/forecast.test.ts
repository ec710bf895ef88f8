import { expect, it } from 'vitest'
import { forecast } from '#main/engine/series/forecast.ts'
import { formatTime } from '#shared/series.ts'
import { days, range, tableOf } from '../../../support/columns.ts'
import { noise, runAll } from '../runs.ts'

const modelOf = (cells, request) => runAll(tableOf(cells), { methods: ['linear'], ...request })[0].model
const near = (values) => values.map((value) => expect.closeTo(value, 6))
const line = { day: days(40), y: range(40, (i) => 10 + 2 * i) }
const lineModel = modelOf(line, { lags: 3, horizon: 2 })

it('continues a series past the horizon, with its dates', () => {
  const { values, times, notices } = forecast(lineModel, tableOf(line), 5, null)
  expect([...values[0]]).toEqual(near([90, 92, 94, 96, 98]))
  expect([times[0], times[4]].map((time) => formatTime(time, 'date'))).toEqual(['2024-02-10', '2024-02-14'])
  expect(notices.map(({ code }) => code)).toEqual(['predictionsFedBack'])
})

it.each([
  ['is newest first', { day: line.day.toReversed(), y: line.y.toReversed() }],
  ['ends in dates with no value', { day: days(43), y: [...line.y, null, null, null] }],
  ['holds just the last values, with no dates', { y: line.y.slice(-3) }],
])('gives the same forecast when the file %s', (_, cells) => {
  expect([...forecast(lineModel, tableOf(cells), 2, null).values[0]]).toEqual(near([90, 92]))
})

it('follows a trend with a season beyond the training range', () => {
  const truth = (t) => 0.5 * t + 10 * Math.sin((2 * Math.PI * t) / 12)
  const cells = { y: noise(400).map((error, t) => truth(t) + 0.5 * error) }
  const [values] = forecast(modelOf(cells, { lags: 24, methods: ['gwo'] }), tableOf(cells), 36, null).values
  expect(Math.max(...values.map((value, step) => Math.abs(value - truth(400 + step))))).toBeLessThan(3)
})

it('widens its interval past the horizon as the error of that series grows', () => {
  let level = 0
  const widthAfter = (y, kept = y) => {
    const { interval } = forecast(modelOf({ y }, { lags: 2 }), tableOf({ y: kept }), 16, {
      level: 0.9,
      halfWidths: [1],
    })
    expect(interval.upper[0][0] - interval.lower[0][0]).toBeCloseTo(2, 9)
    return (interval.upper[0][15] - interval.lower[0][15]) / 2
  }
  const walk = noise(3000).map((step) => (level += step))
  expect(widthAfter(walk)).toBeGreaterThan(3.3)
  expect(widthAfter(walk)).toBeLessThan(4.8)
  expect(widthAfter(noise(3000))).toBeLessThan(1.3)
  expect(widthAfter(walk, walk.slice(-2))).toBeCloseTo(4, 9)
})

it('refuses what it cannot do, with the reason', () => {
  const windy = { wind: noise(40), ...line }
  const windModel = modelOf(windy, { lags: 2, horizon: 2, inputs: ['wind'] })
  const attempt = (model, cells, steps) => () => forecast(model, tableOf(cells), steps, null)
  expect(attempt(windModel, windy, 2)).not.toThrow()
  expect(attempt(windModel, windy, 3)).toThrow(/future values of "wind"/)
  expect(attempt(lineModel, { y: [1, 2] }, 1)).toThrow(/last 3 values.* has 2\./)
  expect(attempt(lineModel, { day: days(41).toSpliced(38, 1), y: line.y }, 1)).toThrow(/2 after its last gap/)
  expect(attempt(lineModel, { z: [1, 2, 3] }, 1)).toThrow(/no column "y"/)
  expect(attempt(lineModel, line, 0)).toThrow(/--steps/)
  expect(attempt(modelOf(windy, {}), windy, 1)).toThrow(/not trained on a time series/)
  const doubling = { y: range(40, (i) => 2 ** i) }
  expect(attempt(modelOf(doubling, { lags: 2 }), doubling, 2000)).toThrow(/overflows at step/)
})
