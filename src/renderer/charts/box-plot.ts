import type { Standing } from '#shared/comparison/records.ts'
import { quantile } from '#shared/descriptive.ts'
import { chartText } from '#shared/locales/charts.ts'
import { compareText } from '#shared/locales/compare-page.ts'
import { historyText } from '#shared/locales/history.ts'
import { formatNumber } from '#shared/text.ts'
import { kindFor } from './axes.ts'
import { dots, figure, line, type Figure, type Series } from './figure.ts'
import { methodLook, translucent, type ChartStyle } from './style.ts'
import { extent, type Point } from './thin.ts'

export type Box = Record<'low' | 'lower' | 'median' | 'upper' | 'high', number>

const HALF_HEIGHT = 0.3

/** Tukey's box: the whiskers end at the furthest values within 1.5 box lengths of the quartiles. */
export function boxOf(values: number[]): Box {
  const [lower, median, upper] = [0.25, 0.5, 0.75].map((share) => quantile(values, share))
  const reach = 1.5 * (upper - lower)
  const inside = values.filter((value) => value >= lower - reach && value <= upper + reach)
  const { min, max } = extent(inside, [lower, upper])
  return { low: min, lower, median, upper, high: max }
}

/** Whiskers, box and median in one stroke. What it retraces encloses nothing, so only the box is filled. */
function outline({ low, lower, median, upper, high }: Box, place: number): Point[] {
  const xs = [low, lower, lower, median, median, median, upper, upper, high, upper, upper, lower, lower]
  const sides = [0, 0, 1, 1, -1, 1, 1, 0, 0, 0, -1, -1, 0]
  return xs.map((x, i) => ({ x, y: place + sides[i] * HALF_HEIGHT }))
}

/** One box an entry, lying on its side so that names stay readable, with a marker for each run. */
export function boxPlot(standings: Standing[], style: ChartStyle): Figure {
  const { language } = style
  const title = historyText.testRmse[language]
  const series = standings.flatMap(({ label, method, runs, errors }, place): Series[] => {
    const look = methodLook(method, style)
    const box = boxOf(errors.filter((error) => error !== null))
    const quartiles = compareText.quartiles([box.lower, box.median, box.upper].map(formatNumber))[language]
    const points = errors.flatMap((x, i) => {
      const note = [`${compareText.run[language]} ${runs[i]}: ${formatNumber(x)}`, quartiles]
      return x === null ? [] : { x, y: place, note }
    })
    const marks = { ...dots(label[language], points, look), pointRadius: points.length > 1 ? 2 : 4, clip: 6 }
    if (points.length < 2) return [marks]
    const drawn = line('', outline(box, place), { ...look, dash: [] })
    return [
      marks,
      {
        ...drawn,
        fill: 'shape',
        backgroundColor: translucent(look.colour, 0.16),
        borderWidth: 1.25,
      } as Series,
    ]
  })
  return figure(style, {
    x: { title, kind: kindFor(standings.flatMap(({ errors }) => errors.filter((error) => error !== null))) },
    y: { title: '', names: standings.map(({ label }) => label[language]), reverse: true },
    series,
    legend: false,
    table: () => ({
      columns: [chartText.series[language], compareText.run[language], title],
      rows: standings.flatMap(({ label, runs, errors }) =>
        runs.map((run, i) => [label[language], run, errors[i]]),
      ),
    }),
  })
}
