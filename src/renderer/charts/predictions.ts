import { chartText } from '#shared/locales/charts.ts'
import { formatTime, type Clock } from '#shared/series.ts'
import type { Method } from '#shared/settings.ts'
import type { Axis } from './axes.ts'
import { figure, line, type Figure } from './figure.ts'
import { inkLook, methodLook, type ChartStyle } from './style.ts'
import { thinLine } from './thin.ts'

/** All lists line up with `positions`. */
export interface Predictions {
  target: string
  /** Row numbers or times, ascending. */
  positions: ArrayLike<number>
  /** The positions are row numbers unless this is given. */
  time?: Clock | null
  actual: ArrayLike<number>
  predicted: { label: string; method: Method; variant?: number; values: ArrayLike<number> }[]
}

/** Actual and predicted values, sample by sample. */
export function predictionsChart(predictions: Predictions, style: ChartStyle): Figure {
  const { target, positions, time, actual, predicted } = predictions
  const axis: Axis = time
    ? { title: time.name, kind: time.kind === 'date' ? 'date' : 'linear' }
    : { title: chartText.row[style.language], kind: 'count' }
  const lines = [
    ...predicted.map((each) => ({ ...each, look: methodLook(each.method, style, each.variant) })),
    { label: chartText.actual[style.language], values: actual, look: { ...inkLook(style), isWide: true } },
  ]
  return figure(style, {
    x: axis,
    y: { title: target },
    series: lines.map(({ label, values, look }) =>
      line(label, thinLine(positions, values, style.zoom?.x), look),
    ),
    table: () => ({
      columns: [axis.title, ...lines.map(({ label }) => label)],
      rows: Array.from(positions, (position, i) => [
        axis.kind === 'date' ? formatTime(position, 'date') : position,
        ...lines.map(({ values }) => values[i]),
      ]),
    }),
  })
}
