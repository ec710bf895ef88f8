import type { ChartConfiguration, ChartDataset } from 'chart.js'
import { PALETTES } from '#renderer/theme.ts'
import type { SmallTable } from '#shared/small-table.ts'
import { formatOn, scaleOptions, shorten, type Axis } from './axes.ts'
import { translucent, type ChartStyle, type Look } from './style.ts'
import type { Point } from './thin.ts'

/** A point with a `note` shows that as its tooltip. */
export type NotedPoint = Point & { note?: string | string[] }

/** A series with an empty label has no legend entry or tooltip. */
export type Series = ChartDataset<'line' | 'scatter' | 'bar', NotedPoint[]> & {
  /** Hides it with the series so labelled. */
  follows?: string
  /** A line has a marker on every so-many-th point. */
  markerGap?: number
}

/** A Chart.js configuration, and the data behind it in full, for saving as CSV. */
export interface Figure extends ChartConfiguration<'line' | 'scatter' | 'bar', NotedPoint[]> {
  table(): SmallTable
  /** What its axes measure. */
  quantities: string
}

/** What ChartCard takes: it is called again for each theme, language, zoom and export. */
export type Draw = (style: ChartStyle) => Figure

interface FigureParts {
  x: Axis
  y: Axis
  /** Earlier series are drawn over later ones. */
  series: Series[]
  /** By default, shown when more than one series has a label. */
  legend?: boolean
  legendPosition?: 'bottom' | 'right'
  table(): SmallTable
  plugins?: Figure['plugins']
}

const MARKERS_A_LINE = 8
const MARKED_IN_FULL = 15
const DENSE_LINE = 240
/** A longer legend would leave no room for the chart. Tooltips still name each series. */
const LONGEST_LEGEND = 24

export function figure(style: ChartStyle, parts: FigureParts): Figure {
  const { x, y, series, legend, legendPosition = 'bottom', table, plugins } = parts
  const labelled = series.filter(({ label }) => label).length
  return {
    type: 'scatter',
    data: { datasets: series },
    table,
    quantities: `${x.title}\n${y.title}`,
    plugins,
    options: {
      animation: false,
      maintainAspectRatio: false,
      layout: { padding: { top: 4, right: 12 } },
      interaction: { mode: 'nearestLabelled' },
      scales: {
        x: { ...scaleOptions(x, style), ...style.zoom?.x },
        y: { ...scaleOptions(y, style), ...style.zoom?.y },
      },
      plugins: {
        legend: {
          display: (legend ?? labelled > 1) && labelled <= LONGEST_LEGEND,
          position: legendPosition,
          labels: {
            color: PALETTES[style.theme].text,
            usePointStyle: true,
            boxHeight: 7,
            filter(item) {
              item.text = shorten(item.text)
              return item.text !== ''
            },
          },
          onClick(_, { datasetIndex = 0 }, { chart }) {
            const visible = !chart.isDatasetVisible(datasetIndex)
            series.forEach(({ follows }, index) => {
              if (index === datasetIndex || follows === series[datasetIndex].label)
                chart.setDatasetVisibility(index, visible)
            })
            chart.update()
          },
        },
        tooltip: {
          usePointStyle: true,
          callbacks: {
            title: () => '',
            label({ dataset, raw }) {
              const point = raw as NotedPoint
              const place = [
                `${shorten(x.title)}: ${formatOn(x, point.x)}`,
                `${shorten(y.title)}: ${formatOn(y, point.y)}`,
              ]
              return [shorten(dataset.label ?? ''), point.note ?? place].flat()
            },
          },
        },
      },
    },
  }
}

/** A line, with a few markers along it to tell it from the others in black and white. */
export function line(
  label: string,
  data: NotedPoint[],
  { colour, dash, marker, rotation, isWide }: Look,
): Series {
  const gap = data.length <= MARKED_IN_FULL ? 1 : Math.ceil(data.length / MARKERS_A_LINE)
  return {
    type: 'line',
    label,
    data,
    borderColor: isWide ? translucent(colour, 0.45) : colour,
    backgroundColor: colour,
    borderWidth: (data.length > DENSE_LINE ? 1 : 1.6) * (isWide ? 2.5 : 1),
    borderDash: dash,
    borderJoinStyle: 'round',
    pointStyle: marker,
    pointRotation: rotation,
    pointRadius: 0,
    markerGap: label === '' ? undefined : gap,
    pointHoverRadius: label === '' ? 0 : 5,
  }
}

/** Markers alone, smaller and fainter the more there are. */
export function dots(label: string, data: NotedPoint[], { colour, marker, rotation }: Look): Series {
  const isCrowded = data.length > 500
  return {
    type: 'scatter',
    label,
    data,
    borderColor: translucent(colour, isCrowded ? 0.6 : 0.9),
    backgroundColor: translucent(colour, 0.35),
    pointStyle: marker,
    pointRotation: rotation,
    pointRadius: isCrowded ? 2 : 3,
    pointHoverRadius: 5,
  }
}

/** A shaded area between two lines, which is hidden together with the series labelled `follows`. */
export function band(follows: string, lower: Point[], upper: Point[], { colour }: Look): Series {
  return {
    type: 'line',
    label: '',
    follows,
    data: [...lower, ...upper.toReversed()],
    fill: 'shape',
    backgroundColor: translucent(colour, 0.16),
    borderWidth: 0,
    pointRadius: 0,
    pointHoverRadius: 0,
  }
}
