// Three views of how predictions miss.
import { chartText } from '#shared/locales/charts.ts'
import { resultText } from '#shared/locales/results.ts'
import type { SmallTable } from '#shared/small-table.ts'
import { dots, figure, line, type Figure } from './figure.ts'
import { bars, histogramBins } from './histogram.ts'
import { guideLook, type ChartStyle, type Look } from './style.ts'
import { extent, thinCloud } from './thin.ts'

/** Some rows of one target, such as one method's test rows. Earlier groups are drawn over later ones. */
export interface PredictedGroup {
  label: string
  look: Look
  actual: Float64Array
  predicted: Float64Array
}

function errorsOf({ actual, predicted }: PredictedGroup): Float64Array {
  const errors = new Float64Array(actual.length)
  for (let i = 0; i < errors.length; i++) errors[i] = predicted[i] - actual[i]
  return errors
}

function pairTable(target: string, groups: PredictedGroup[], { language }: ChartStyle): SmallTable {
  const columns = [
    chartText.series,
    resultText.actual(target),
    resultText.predicted(target),
    resultText.error,
  ]
  return {
    columns: columns.map((text) => text[language]),
    rows: groups.flatMap(({ label, actual, predicted }) =>
      Array.from(actual, (value, i) => [label, value, predicted[i], predicted[i] - value]),
    ),
  }
}

/** Predicted against actual, with the 1:1 line. */
export function parityChart(target: string, groups: PredictedGroup[], style: ChartStyle): Figure {
  const { min, max } = extent(...groups.map(({ actual }) => actual))
  const diagonal = [min, max].map((value) => ({ x: value, y: value }))
  return figure(style, {
    x: { title: resultText.actual(target)[style.language] },
    y: { title: resultText.predicted(target)[style.language] },
    series: [
      line('', diagonal, guideLook(style)),
      ...groups.map(({ label, look, actual, predicted }) =>
        dots(label, thinCloud(actual, predicted, style.zoom), look),
      ),
    ],
    legend: true,
    table: () => pairTable(target, groups, style),
  })
}

export function residualChart(target: string, groups: PredictedGroup[], style: ChartStyle): Figure {
  const { min, max } = extent(...groups.map(({ predicted }) => predicted))
  const zero = [min, max].map((x) => ({ x, y: 0 }))
  return figure(style, {
    x: { title: resultText.predicted(target)[style.language] },
    y: { title: resultText.error[style.language] },
    series: [
      line('', zero, guideLook(style)),
      ...groups.map((group) =>
        dots(group.label, thinCloud(group.predicted, errorsOf(group), style.zoom), group.look),
      ),
    ],
    legend: true,
    table: () => pairTable(target, groups, style),
  })
}

export function errorHistogram(groups: PredictedGroup[], style: ChartStyle): Figure {
  const { language } = style
  const errors = groups.map(errorsOf)
  const all = new Float64Array(errors.reduce((count, { length }) => count + length, 0))
  errors.reduce((start, some) => (all.set(some, start), start + some.length), 0)
  const bins = errors.map((some) => histogramBins(some, all))
  return figure(style, {
    x: { title: resultText.error[language], min: bins[0].at(0)?.min, max: bins[0].at(-1)?.max },
    y: { title: resultText.rows[language], kind: 'count', min: 0 },
    series: groups.map(({ label, look }, i) => bars(label, bins[i], look)),
    legend: true,
    table: () => ({
      columns: [resultText.from[language], resultText.to[language], ...groups.map(({ label }) => label)],
      rows: bins[0].map(({ min, max }, place) => [min, max, ...bins.map((each) => each[place].count)]),
    }),
  })
}
