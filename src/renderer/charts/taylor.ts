// A Taylor diagram, in units of the actual values' SD: distance from the origin is the SD of the predictions,
// the angle's cosine is their correlation, and distance from (1, 0) is the RMSE with the bias taken out.
import type { Plugin } from 'chart.js'
import { PALETTES } from '#renderer/theme.ts'
import type { TaylorPoint } from '#shared/comparison/records.ts'
import { chartText } from '#shared/locales/charts.ts'
import { compareText } from '#shared/locales/compare-page.ts'
import { metricNames } from '#shared/locales/methods.ts'
import type { Method } from '#shared/settings.ts'
import { formatNumber } from '#shared/text.ts'
import { dots, figure, line, type Figure, type NotedPoint, type Series } from './figure.ts'
import { guideLook, inkLook, methodLook, type ChartStyle } from './style.ts'
import type { Point } from './thin.ts'

export type TaylorEntry = TaylorPoint & { label: string; method: Method; variant: number }

/** One model that has run wild would squeeze all the others into a corner. */
export const LARGEST_SPREAD = 3

const CORRELATIONS = [0.2, 0.4, 0.6, 0.8, 0.9, 0.95, 0.99]
/** Chart.js draws a line without dashes by whole pixels, which dents an arc. */
const UNBROKEN = [100_000]
const GAP: Point = { x: NaN, y: NaN }

export function taylorPlace(spreadRatio: number, correlation: number): Point {
  return { x: spreadRatio * correlation, y: spreadRatio * Math.sqrt(1 - correlation ** 2) }
}

function arc(centre: number, radius: number, isInside: (point: Point) => boolean): Point[] {
  const angles = Array.from({ length: 181 }, (_, degrees) => (degrees * Math.PI) / 180)
  const points = angles.map((angle) => ({
    x: centre + radius * Math.cos(angle),
    y: radius * Math.sin(angle),
  }))
  return [...points.filter(isInside), GAP]
}

/** Its points' notes are written on the chart. */
type Captions = Series & { captionColour: string }

const polarFrame: Plugin = {
  id: 'polarFrame',

  /** Gives both axes one scale, so that circles are round. */
  afterLayout({ scales: { x, y }, chartArea }) {
    const unit = Math.min(x.width / (x.max - x.min), y.height / (y.max - y.min))
    const [width, height] = [unit * (x.max - x.min), unit * (y.max - y.min)]
    const shift = (x.width - width) / 2
    const across = { left: x.left + shift, right: x.right - shift, width }
    const up = { top: y.bottom - height, height }
    Object.assign(chartArea, across, up)
    Object.assign(x, across).configure()
    Object.assign(y, up, { left: y.left + shift, right: y.right + shift }).configure()
  },

  beforeDatasetsDraw(chart) {
    const { ctx, scales } = chart
    ctx.save()
    Object.assign(ctx, {
      font: `11px ${chart.options.font?.family}`,
      textAlign: 'center',
      textBaseline: 'middle',
    })
    for (const { captionColour, data } of chart.data.datasets as Captions[]) {
      for (const { x, y, note } of captionColour ? data : []) {
        const place = { x: scales.x.getPixelForValue(x), y: scales.y.getPixelForValue(y) }
        ctx.fillStyle = captionColour
        if (chart.isPointInArea(place)) ctx.fillText(String(note), place.x, place.y)
      }
    }
    ctx.restore()
  },
}

function guides(radius: number, isHalf: boolean, style: ChartStyle): Series[] {
  const { border, muted } = PALETTES[style.theme]
  const isInside = ({ x, y }: Point): boolean => (isHalf || x > -1e-9) && Math.hypot(x, y) < radius + 1e-9
  const correlations = isHalf ? [...CORRELATIONS.map((r) => -r), 0, ...CORRELATIONS] : CORRELATIONS
  const errors = radius > 2 ? [0.5, 1, 1.5, 2] : [0.25, 0.5, 0.75, 1]
  const stroke = (points: Point[], colour: string, dash = UNBROKEN): Series => ({
    ...line('', points, { ...guideLook(style), colour, dash }),
    borderWidth: 1,
  })
  const captions: NotedPoint[] = [
    ...correlations.map((r) => ({ ...taylorPlace(radius * 1.08, r), note: String(r) })),
    { ...taylorPlace(radius * 1.28, Math.SQRT1_2), note: metricNames.r[style.language] },
    ...errors.map((error) => ({ x: 1 - (error + 0.07) * 0.8, y: (error + 0.07) * 0.6, note: String(error) })),
  ]
  return [
    {
      ...dots('', captions, inkLook(style)),
      pointRadius: 0,
      pointHoverRadius: 0,
      captionColour: muted,
    } as Captions,
    stroke(
      [1, radius].flatMap((each) => arc(0, each, isInside)),
      muted,
    ),
    stroke(
      errors.flatMap((error) => arc(1, error, isInside)),
      muted,
      [2, 4],
    ),
    stroke(
      correlations.flatMap((r) => [{ x: 0, y: 0 }, taylorPlace(radius, r), GAP]),
      border,
    ),
  ]
}

export function taylorDiagram(entries: TaylorEntry[], style: ChartStyle): Figure {
  const { language } = style
  const shown = entries.filter(({ spreadRatio }) => spreadRatio <= LARGEST_SPREAD)
  const radius = Math.ceil(4 * shown.reduce((most, { spreadRatio }) => Math.max(most, spreadRatio), 1.1)) / 4
  const isHalf = shown.some(({ correlation }) => correlation < 0)
  const headings = [metricNames.r, compareText.spreadRatio, compareText.centredError].map(
    (text) => text[language],
  )
  const figuresOf = ({ spreadRatio, correlation }: TaylorEntry): number[] => {
    const { x, y } = taylorPlace(spreadRatio, correlation)
    return [correlation, spreadRatio, Math.hypot(x - 1, y)]
  }
  const large = (series: Series): Series => ({
    ...series,
    pointRadius: 5,
    pointHoverRadius: 7,
    borderWidth: 1.5,
    clip: 8,
  })
  const marks = shown.map((entry) => {
    const { label, method, variant, spreadRatio, correlation } = entry
    const note = figuresOf(entry).map((value, i) => `${headings[i]}: ${formatNumber(value)}`)
    return dots(
      label,
      [{ ...taylorPlace(spreadRatio, correlation), note }],
      methodLook(method, style, variant),
    )
  })
  const actual = dots(chartText.actual[language], [{ x: 1, y: 0, note: [] }], inkLook(style))
  const axis = { title: compareText.spreadRatio[language], min: 0, max: radius * 1.16, grid: false }
  return figure(style, {
    x: { ...axis, min: isHalf ? -axis.max : 0 },
    y: axis,
    series: [...[...marks, actual].map(large), ...guides(radius, isHalf, style)],
    legendPosition: marks.length > 4 && !isHalf ? 'right' : 'bottom',
    plugins: [polarFrame],
    table: () => ({
      columns: [chartText.series[language], ...headings],
      rows: entries.map((entry) => [entry.label, ...figuresOf(entry)]),
    }),
  })
}
