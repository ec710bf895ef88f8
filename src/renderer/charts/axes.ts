import type { CartesianScaleOptions, ChartOptions, Scale } from 'chart.js'
import { toFont } from 'chart.js/helpers'
import { PALETTES } from '#renderer/theme.ts'
import { DAY, formatTime } from '#shared/series.ts'
import { formatNumber } from '#shared/text.ts'
import type { ChartStyle, Range } from './style.ts'
import { extent } from './thin.ts'

export interface Axis extends Partial<Range> {
  title: string
  /** `count` has whole numbers only, and `date` is in milliseconds. */
  kind?: 'linear' | 'log' | 'count' | 'date'
  /** Names for the positions 0, 1, 2…, in place of numbers. */
  names?: string[]
  reverse?: boolean
  /** False leaves out the grid lines. */
  grid?: boolean
}

type ScaleOptions = NonNullable<NonNullable<ChartOptions<'scatter'>['scales']>[string]>

const TITLE_LINES = 2
/** In pixels. */
const TICK_SPACING = { across: 60, up: 28 }
const LONGEST_NAME = 32
const DAY_STEPS = [1 / 1440, 1 / 144, 1 / 24, 1 / 8, 1 / 4, 1, 2, 7, 14]
const MONTH_STEPS = [1, 3, 6, 12, 24, 60, 120, 240, 600]
const MOST_DATES = 7

/** A log axis where all values are positive and the largest is a hundred times the smallest. */
export function kindFor(values: ArrayLike<number>): 'linear' | 'log' {
  const { min, max } = extent(values)
  return min > 0 && max >= 100 * min ? 'log' : 'linear'
}

export function shorten(text: string, length = LONGEST_NAME): string {
  // A control character would make an SVG file unreadable.
  const characters = [...text.replace(/\p{Cc}/gu, ' ')]
  return (characters.length > length ? [...characters.slice(0, length - 1), '…'] : characters).join('')
}

/** Four significant digits without trailing zeros, or as many more as tell ticks `step` apart. */
export function formatTick(value: number, step = Infinity): string {
  // A tick at zero can come out of its sum a rounding error away.
  if (value === 0 || (step < Infinity && Math.abs(value) < step * 1e-9)) return '0'
  const needed = Math.floor(Math.log10(Math.abs(value))) - Math.floor(Math.log10(step) + 1e-9) + 1
  const rounded = Number(value.toPrecision(Math.min(15, Math.max(4, needed))))
  const size = Math.abs(rounded)
  // Evenly spaced ticks keep one notation: 0.0005 stands beside 0.001.
  return size < (step < Infinity ? 1e-4 : 1e-3) || size >= 1e6
    ? rounded.toExponential().replace('+', '')
    : String(rounded)
}

/** A value as a tooltip shows it. */
export function formatOn({ kind, names }: Axis, value: number): string {
  if (names) return names[Math.round(value)] ?? ''
  if (kind === 'date') return formatTime(value, 'date')
  return kind === 'count' ? String(Math.round(value)) : formatNumber(value)
}

function multiples(step: number, { min, max }: Range): number[] {
  const first = Math.ceil(min / step - 1e-9)
  return Array.from({ length: Math.floor(max / step + 1e-9) - first + 1 }, (_, i) => (first + i) * step)
}

function dateTicks({ min, max }: Range): number[] | undefined {
  const days = DAY_STEPS.find((step) => (max - min) / (step * DAY) <= MOST_DATES)
  if (days) return multiples(Math.round(days * DAY), { min, max })
  const monthOf = (time: number): number =>
    12 * (new Date(time).getUTCFullYear() - 1970) + new Date(time).getUTCMonth()
  const months = { min: monthOf(min - 1) + 1, max: monthOf(max) }
  const step = MONTH_STEPS.find((each) => (months.max - months.min) / each <= MOST_DATES)
  return step ? multiples(step, months).map((month) => Date.UTC(1970, month)) : undefined
}

/** Ticks of our own where Chart.js would crowd a log axis, or put counts and dates at odd places. */
function ownTicks({ kind, names }: Axis, { min, max }: Range): number[] | undefined {
  if (names) return multiples(1, { min, max })
  if (kind === 'date') return dateTicks({ min, max })
  if (kind === 'count') {
    const power = 10 ** Math.floor(Math.log10(Math.max(1, (max - min) / 8)))
    const factor = [1, 2, 5].find((each) => (max - min) / (each * power) <= 8) ?? 10
    return multiples(factor * power, { min, max })
  }
  if (kind !== 'log' || max < 100 * min) return undefined
  const powers = { min: Math.log10(min), max: Math.log10(max) }
  return multiples(Math.ceil((powers.max - powers.min) / 8), powers).map((power) => Number(`1e${power}`))
}

function lengthOf(scale: Scale): number {
  return scale.isHorizontal() ? scale.maxWidth : scale.maxHeight
}

/** Breaks a title between words where it can, and ends one that needs more lines in an ellipsis. */
export function wrap(title: string, fits: (line: string) => boolean): string[] {
  const lines: string[] = []
  for (let rest = shorten(title, Infinity); rest !== '' && lines.length < TITLE_LINES;) {
    const characters = [...rest]
    if (fits(rest)) return [...lines, rest]
    const room = Math.max(
      1,
      characters.findIndex((_, i) => !fits(`${characters.slice(0, i + 1).join('')}…`)),
    )
    if (lines.length === TITLE_LINES - 1) return [...lines, shorten(rest, room + 1)]
    const space = characters.lastIndexOf(' ', room)
    const end = space > room / 2 ? space : room
    lines.push(characters.slice(0, end).join(''))
    rest = characters.slice(end).join('').trim()
  }
  return lines
}

export function scaleOptions(axis: Axis, style: ChartStyle): ScaleOptions {
  const { muted, border, text } = PALETTES[style.theme]
  const { title, kind, names, reverse, grid = !names } = axis
  return {
    type: kind === 'log' ? 'logarithmic' : 'linear',
    min: axis.min ?? (names && -0.5),
    max: axis.max ?? (names && names.length - 0.5),
    bounds: kind === 'count' || kind === 'date' ? 'data' : 'ticks',
    offset: false,
    reverse,
    title: { display: title !== '', text: title, color: text },
    grid: { color: border, drawOnChartArea: grid, offset: false },
    border: { color: muted },
    beforeBuildTicks(scale: Scale<CartesianScaleOptions>) {
      // Left to itself, Chart.js makes too many and then skips every other one, zero among them.
      if (names || (kind ?? 'linear') !== 'linear') return
      const spacing = scale.isHorizontal() ? TICK_SPACING.across : TICK_SPACING.up
      scale.options.ticks.maxTicksLimit = Math.min(11, Math.max(3, Math.floor(lengthOf(scale) / spacing) + 1))
    },
    beforeFit(scale: Scale<CartesianScaleOptions>) {
      const { ctx } = scale
      ctx.font = toFont({}).string
      scale.options.title.text = wrap(title, (line) => ctx.measureText(line).width <= lengthOf(scale))
    },
    afterBuildTicks(scale: Scale) {
      const values = ownTicks(axis, scale)
      if (values?.length) scale.ticks = values.map((value) => ({ value }))
    },
    ticks: {
      color: names ? text : muted,
      autoSkipPadding: names ? 0 : 12,
      includeBounds: false,
      maxRotation: names ? 60 : 0,
      callback(value, index, ticks) {
        if (names) return shorten(formatOn(axis, Number(value)))
        if (kind === 'date' || kind === 'count') return formatOn(axis, Number(value))
        if (kind === 'log' && ticks[ticks.length - 1].value > 10 * ticks[0].value)
          return formatTick(Number(value))
        const neighbour = ticks[index + 1] ?? ticks[index - 1]
        return formatTick(Number(value), neighbour && Math.abs(neighbour.value - Number(value)))
      },
    },
  }
}
