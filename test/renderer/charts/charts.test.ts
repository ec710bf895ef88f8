import fc from 'fast-check'
import { expect, test } from 'vitest'
import { formatTick, kindFor, shorten, wrap } from '#renderer/charts/axes.ts'
import { boxOf } from '#renderer/charts/box-plot.ts'
import { convergenceChart, summariseCurves } from '#renderer/charts/convergence.ts'
import { histogramBins } from '#renderer/charts/histogram.ts'
import { predictionsChart } from '#renderer/charts/predictions.ts'
import { methodLook } from '#renderer/charts/style.ts'
import { taylorDiagram } from '#renderer/charts/taylor.ts'
import { extent, thinCloud, thinLine } from '#renderer/charts/thin.ts'
import { PALETTES } from '#renderer/theme.ts'
import { METHODS } from '#shared/settings.ts'

const STYLE = { theme: 'light', language: 'en' } as const
const curve = (evaluations, fitness) => ({
  evaluations: Float64Array.from(evaluations),
  fitness: Float64Array.from(fitness),
})
const positions = Float64Array.from({ length: 100_000 }, (_, i) => i)
const spiky = positions.map((i) => ({ 31_337: 50, 77_777: -40, 90_001: 9 })[i] ?? Math.sin(i))

test('a thinned line keeps its ends and its spikes, and all its points once zoomed in', () => {
  const points = thinLine(positions, spiky)
  expect(points.length).toBeLessThan(1300)
  expect(points.map(({ x }) => x)).toEqual(expect.arrayContaining([0, 31_337, 77_777, 90_001, 99_999]))
  expect(thinLine(positions, spiky, { min: 100, max: 199 }).map(({ x }) => x)).toEqual([
    ...positions.slice(99, 201),
  ])
})

test('a thinned cloud keeps its extremes and its outliers', () => {
  const points = thinCloud(positions, spiky)
  expect(points.length).toBeLessThan(1000)
  expect(extent(points.map(({ x }) => x))).toEqual({ min: 0, max: 99_999 })
  expect(points.map(({ y }) => y)).toEqual(expect.arrayContaining([50, -40, 9]))
})

test("a chart's data is saved whole, however thinly it is drawn", () => {
  const predicted = [{ label: 'GWO-ELM', method: 'gwo', values: spiky }]
  const { columns, rows } = predictionsChart(
    { target: 'y', positions, actual: positions, predicted },
    STYLE,
  ).table()
  expect(columns).toEqual(['Row', 'GWO-ELM', 'Actual'])
  expect(rows).toHaveLength(100_000)
  expect(rows[31_337]).toEqual([31_337, 50, 31_337])
})

test('histogram bins touch, cover the values and count each once', () => {
  const lists = fc.array(fc.integer({ min: -1000, max: 1000 }), { minLength: 1, maxLength: 300 })
  const property = fc.property(lists, fc.constantFrom(1e-12, 0.1, 1, 1e9), (whole, unit) => {
    const values = whole.map((value) => value * unit)
    const bins = histogramBins(values)
    expect(bins.length).toBeLessThan(70)
    expect(bins.reduce((sum, { count }) => sum + count, 0)).toBe(values.length)
    expect(bins.slice(1).map(({ min }) => min)).toEqual(bins.slice(0, -1).map(({ max }) => max))
    expect(bins[0].min).toBeLessThanOrEqual(extent(values).min + unit * 1e-6)
    expect(bins.at(-1).max).toBeGreaterThanOrEqual(extent(values).max - unit * 1e-6)
  })
  fc.assert(property, { seed: 1 })
})

test('curves are summed up by evaluations, each standing at its latest fitness', () => {
  const curves = [curve([20, 40, 60], [9, 5, 1]), curve([20, 60], [7, 3]), curve([30, 60], [8, 8])]
  expect(summariseCurves(curves)).toEqual({
    evaluations: [30, 40, 60],
    lower: [7.5, 6, 2],
    median: [8, 7, 3],
    upper: [8.5, 7.5, 5.5],
  })
})

test('convergence has a log axis over decades, and names a penalised loss', () => {
  const axisOf = (last, options) =>
    convergenceChart([{ label: 'a', method: 'gwo', curves: [curve([1, 2], [1, last])] }], STYLE, options)
      .options.scales.y
  expect(axisOf(1e-9).type).toBe('logarithmic')
  expect(axisOf(0.5, { penalised: true })).toMatchObject({
    type: 'linear',
    title: { text: expect.stringMatching(/penalised/) },
  })
  expect(kindFor([0, 1e9])).toBe('linear')
})

test('ticks have four digits, or enough to differ', () => {
  expect([3.99661e-10, 0.1 + 0.2, 2e7, -1500].map((value) => formatTick(value))).toEqual([
    '3.997e-10',
    '0.3',
    '2e7',
    '-1500',
  ])
  expect(formatTick(1000.05, 0.05)).toBe('1000.05')
  expect(formatTick(-6.8e-21, 1e-5)).toBe('0')
  expect(shorten('a\0b😀😀😀', 5)).toBe('a b😀…')
})

test('whiskers stop short of outliers', () => {
  expect(boxOf([1, 2, 3, 4, 100])).toEqual({ low: 1, lower: 2, median: 3, upper: 4, high: 4 })
})

test('in a Taylor diagram, the distance to the actual values is the centred error', () => {
  const entry = { label: 'a', method: 'gwo', variant: 0, correlation: -0.5, spreadRatio: 2 }
  const diagram = taylorDiagram([entry], STYLE)
  expect(diagram.table().rows).toEqual([['a', -0.5, 2, expect.closeTo(Math.sqrt(1 + 4 + 2), 12)]])
  expect(diagram.options.scales.x.min).toBeLessThan(-1)
})

test.each(['light', 'dark'])(
  'on the %s theme, each method has 3:1 contrast and a look of its own',
  (theme) => {
    const luminance = (colour) =>
      [0.2126, 0.7152, 0.0722].reduce((sum, weight, i) => {
        const channel = parseInt(colour.slice(1 + 2 * i, 3 + 2 * i), 16) / 255
        return sum + weight * (channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4)
      }, 0.05)
    const looks = METHODS.map((method) => methodLook(method, { ...STYLE, theme }))
    for (const { colour } of looks) {
      const ratio = luminance(colour) / luminance(PALETTES[theme].surface)
      expect(Math.max(ratio, 1 / ratio), colour).toBeGreaterThan(3)
    }
    for (const partOf of [(look) => look.colour, (look) => look.dash, (look) => [look.marker, look.rotation]])
      expect(new Set(looks.map(partOf).map(String)).size).toBe(METHODS.length)
  },
)

test('a long axis title breaks between words, or between Chinese characters, and then ends in an ellipsis', () => {
  const fits = (line) => line.length <= 12
  expect(wrap('Strength', fits)).toEqual(['Strength'])
  expect(wrap('Predicted strength', fits)).toEqual(['Predicted', 'strength'])
  expect(wrap('混凝土抗压强度的预测值（单位为兆帕）', fits)).toEqual([
    '混凝土抗压强度的预测值',
    '（单位为兆帕）',
  ])
  expect(wrap('Predicted compressive strength', fits)).toEqual(['Predicted', 'compressive…'])
})
