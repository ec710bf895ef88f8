import { formatTick } from './axes.ts'
import type { Series } from './figure.ts'
import { translucent, type Look, type Range } from './style.ts'
import { extent } from './thin.ts'

/** From `min` up to `max`. Only the last bin includes its `max`. */
export interface Bin extends Range {
  count: number
}

/** Equal bins with round edges. Lists that share `over`, the values that set the edges, share their bins. */
export function histogramBins(values: ArrayLike<number>, over: ArrayLike<number> = values): Bin[] {
  const { min, max } = extent(over)
  if (min > max) return []
  const wanted = Math.min(40, Math.max(5, 2 * Math.cbrt(over.length)))
  const rough = Math.max((max - min) / wanted, Math.abs(max) * 1e-12) || 1
  const power = 10 ** Math.floor(Math.log10(min === max ? Math.abs(max) || 1 : rough))
  const width = power * ([1, 2, 5].find((factor) => factor * power * 1.5 >= rough) ?? 10)
  const edge = (index: number): number => Number((index * width).toPrecision(15))
  const placeOf = (value: number): number => Math.floor(value / width + 1e-9)
  const first = placeOf(min)
  const length = Math.max(1, Math.ceil(max / width - 1e-9) - first)
  const bins = Array.from({ length }, (_, i) => ({
    min: edge(first + i),
    max: edge(first + i + 1),
    count: 0,
  }))
  for (let i = 0; i < values.length; i++) {
    if (Number.isFinite(values[i])) bins[Math.min(length - 1, placeOf(values[i]) - first)].count++
  }
  return bins
}

/** Give the x axis the `min` of the first bin and the `max` of the last. */
export function bars(label: string, bins: Bin[], { colour }: Look): Series {
  return {
    type: 'bar',
    label,
    data: bins.map(({ min, max, count }) => ({
      x: (min + max) / 2,
      y: count,
      note: `${formatTick(min, max - min)} – ${formatTick(max, max - min)}: ${count}`,
    })),
    backgroundColor: translucent(colour, 0.5),
    borderColor: colour,
    borderWidth: 1,
    barPercentage: 1,
    categoryPercentage: 1,
    grouped: false,
    pointStyle: 'rect',
  }
}
