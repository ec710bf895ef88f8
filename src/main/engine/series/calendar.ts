import { instantOfDigits } from '#shared/instants.ts'
import { DAY, type Clock, type TimeStep } from '#shared/series.ts'

const MONTH = (365.25 / 12) * DAY
const WEEKDAYS = [0, 1, 2, 3, 4, 5, 6]

/** A day of the week counts as closed when it has under this share of the busiest day's rows. */
const CLOSED_SHARE = 0.25

/** A series of working days may skip this many of them at once for a holiday. */
const LONGEST_HOLIDAY = 2

/** `times` ascend, and there are at least two. */
export function findStep(times: Float64Array, kind: Clock['kind']): TimeStep {
  const distances = times.subarray(1).map((time, i) => time - times[i])
  // The lower median is a distance that really occurs, and gaps do not move it.
  const size = distances.sort()[(distances.length - 1) >> 1]
  if (kind === 'number') return { size, months: 0, closedDays: [] }
  const months = Math.round(size / MONTH)
  const isMonthly =
    Math.abs(size - months * MONTH) <= 3 * DAY &&
    !distances.every((other) => other === size && size % (7 * DAY) === 0)
  return { size, months: isMonthly ? months : 0, closedDays: size <= DAY ? findClosedDays(times) : [] }
}

function findClosedDays(times: Float64Array): number[] {
  // In under three weeks, a weekend cannot be told from a gap.
  if (times[times.length - 1] - times[0] < 18 * DAY) return []
  const counts = WEEKDAYS.map(() => 0)
  for (const time of times) counts[weekday(time)]++
  const busiest = Math.max(...counts)
  return WEEKDAYS.filter((day) => counts[day] < CLOSED_SHARE * busiest)
}

/** 1 January 1970 was a Thursday. */
function weekday(time: number): number {
  return (((Math.floor(time / DAY) + 4) % 7) + 7) % 7
}

export function nextTime(time: number, { size, months, closedDays }: TimeStep): number {
  if (months > 0) return addMonths(time, months)
  let next = time + size
  while (closedDays.includes(weekday(next))) next += DAY
  return next
}

/** The last day of a month leads to the last day of another. */
function addMonths(time: number, months: number): number {
  const date = new Date(time)
  const day = new Date(time + DAY).getUTCDate() === 1 ? 31 : date.getUTCDate()
  date.setUTCMonth(date.getUTCMonth() + months + 1, 0)
  return date.setUTCDate(Math.min(day, date.getUTCDate()))
}

export type Spacing = 'regular' | 'early' | 'holiday' | 'gap'

/** Half a step either way is still regular: clocks jitter, and ten-day periods have 8 to 11 days. */
export function spacing(earlier: number, later: number, step: TimeStep): Spacing {
  const slack = step.size / 2
  if (later - earlier < slack) return 'early'
  let due = nextTime(earlier, step)
  if (later <= due + slack) return 'regular'
  if (step.size !== DAY || step.closedDays.length === 0) return 'gap'
  for (let skipped = 0; skipped < LONGEST_HOLIDAY; skipped++) due = nextTime(due, step)
  return later <= due + slack ? 'holiday' : 'gap'
}

/** Reads numbers like 202401 or 20240131 as the dates they spell, if all of them do. */
export function packedDates(values: Float64Array): Float64Array | null {
  const spellsDate = (value: number): boolean => Number.isNaN(value) || !Number.isNaN(instantOfDigits(value))
  return values.every(spellsDate) ? values.map(instantOfDigits) : null
}
