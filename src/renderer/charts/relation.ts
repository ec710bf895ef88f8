import type { Relation } from '#shared/exploring.ts'
import { formatTime } from '#shared/series.ts'
import { dots, figure, type Figure } from './figure.ts'
import { seriesLook, type ChartStyle } from './style.ts'

const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2
const STRIP_WIDTH = 0.6

/** An input against the target. A category's points are spread over a strip, so that they can be seen. */
export function relationChart(
  { name, x, y, labels }: Relation,
  { target, isDate }: { target: string; isDate: boolean },
  style: ChartStyle,
): Figure {
  const spread = (i: number): number => (labels ? STRIP_WIDTH * (((i * GOLDEN_RATIO) % 1) - 0.5) : 0)
  const points = x.map((value, i) => ({ x: value + spread(i), y: y[i] }))
  return figure(style, {
    x: { title: name, kind: isDate ? 'date' : 'linear', names: labels ?? undefined },
    y: { title: target },
    series: [dots(name, points, seriesLook(0, style))],
    table: () => ({
      columns: [name, target],
      rows: x.map((value, i) => [labels?.[value] ?? (isDate ? formatTime(value, 'date') : value), y[i]]),
    }),
  })
}
