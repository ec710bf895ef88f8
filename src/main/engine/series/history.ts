import { AppError } from '#shared/errors.ts'
import { seriesMessages } from '#shared/locales/series.ts'
import { DAY, formatTime, type Clock, type Series, type TimeStep } from '#shared/series.ts'
import { isNumeric, type Table } from '#shared/table.ts'
import type { Message } from '#shared/text.ts'
import { asNumbers, findColumns, indices, pick } from '../columns.ts'
import { findStep, packedDates, spacing, type Spacing } from './calendar.ts'

/** Some columns of a table in the order of time, with one point for each time. */
export interface History {
  clock: Clock | null
  /** Without a clock, these are row numbers. */
  times: Float64Array
  rowNumbers: Int32Array
  /** One array a column, with NaN for a missing value. */
  values: Float64Array[]
  /** The points that come right after a gap. */
  afterGaps: Int32Array
  notices: Message[]
}

/** With more repeats than this share of the rows, a file holds several series, or its clock is too coarse. */
const MOST_REPEATS = 1 / 3
const FEWEST_TIMES_TO_JUDGE = 3

/** Reads a series for a trained model. A table without the model's time column is taken as it comes. */
export function readHistoryFor({ columns, time }: Series, table: Table): History {
  if (time === null || table.columns.some(({ name }) => name === time.name)) {
    return readHistory(table, columns, time?.name ?? null, time?.step)
  }
  const notices = [seriesMessages.timeColumnAbsent({ name: time.name })]
  return { ...readHistory(table, columns, null), notices }
}

/** `knownStep` is the one of training, which a short table may not show and a long one must agree with. */
export function readHistory(
  table: Table,
  columns: string[],
  time: string | null,
  knownStep?: TimeStep,
): History {
  const cells = findColumns(table, columns).map((column) => asNumbers(column).values)
  if (time === null) {
    const rowNumbers = indices(table.rows).map((row) => row + 1)
    const times = Float64Array.from(rowNumbers)
    return { clock: null, times, rowNumbers, values: cells, afterGaps: new Int32Array(), notices: [] }
  }

  const column = asNumbers(findColumns(table, [time])[0])
  const dates = column.kind === 'date' ? column.values : packedDates(column.values)
  const [stamps, kind] = dates
    ? [withTimeOfDay(dates, table), 'date' as const]
    : [column.values, 'number' as const]
  const notices: Message[] = []

  const timeless = indices(table.rows, (row) => Number.isNaN(stamps[row])).map((row) => row + 1)
  if (timeless.length > 0) notices.push(seriesMessages.rowsWithoutTime({ name: time, rows: timeless }))
  const sorted = indices(table.rows, (row) => !Number.isNaN(stamps[row])).sort(
    (a, b) => stamps[a] - stamps[b],
  )

  const firsts = indices(sorted.length, (i) => stamps[sorted[i]] !== stamps[sorted[i - 1]])
  const rows = firsts.map((i) => sorted[i])
  const times = pick(stamps, rows)
  const repeats = sorted.length - firsts.length
  if (repeats > 0) {
    const repeated = stamps[sorted[firsts.findIndex((first, point) => firsts[point + 1] !== first + 1)]]
    const found = { name: time, count: repeats, first: formatTime(repeated, kind) }
    if (repeats > MOST_REPEATS * sorted.length) throw new AppError(seriesMessages.timesMostlyRepeat(found))
    notices.push(seriesMessages.duplicateTimes(found))
  }

  const clock = { name: time, kind, step: knownStep ?? stepOf(times, kind) }
  if (knownStep && times.length > FEWEST_TIMES_TO_JUDGE) {
    const ratio = findStep(times, kind).size / knownStep.size
    if (ratio < 2 / 3 || ratio > 3 / 2) throw new AppError(seriesMessages.otherStep({ name: time, ratio }))
  }
  const afterGaps = findGaps(times, clock, notices)
  const values = cells.map((all) => (repeats > 0 ? averageRuns(pick(all, sorted), firsts) : pick(all, rows)))
  return { clock, times, rowNumbers: rows.map((row) => row + 1), values, afterGaps, notices }
}

/** Loggers often write the date and the time of day in two columns. Only dates that repeat need the second. */
function withTimeOfDay(dates: Float64Array, { columns }: Table): Float64Array {
  const hours = columns
    .filter(isNumeric)
    .find(
      ({ kind, values }) =>
        kind === 'date' && values.some((time) => time > 0) && !values.some((time) => time < 0 || time > DAY),
    )
  if (!hours || dates.some((date) => date % DAY) || new Set(dates).size > (1 - MOST_REPEATS) * dates.length)
    return dates
  return dates.map((date, row) => date + hours.values[row])
}

function stepOf(times: Float64Array, kind: Clock['kind']): TimeStep {
  return times.length > 1 ? findStep(times, kind) : { size: 1, months: 0, closedDays: [] }
}

/** The mean of the known values in each run that begins at one of `firsts`. */
function averageRuns(values: Float64Array, firsts: Int32Array): Float64Array {
  return Float64Array.from(firsts, (first, point) => {
    let [sum, known] = [0, 0]
    for (let i = first; i < (firsts[point + 1] ?? values.length); i++) {
      if (Number.isNaN(values[i])) continue
      sum += values[i]
      known++
    }
    return sum / known
  })
}

function findGaps(times: Float64Array, { kind, step }: Clock, notices: Message[]): Int32Array {
  const found: Record<Exclude<Spacing, 'regular'>, number[]> = { gap: [], holiday: [], early: [] }
  for (let point = 1; point < times.length; point++) {
    const seen = spacing(times[point - 1], times[point], step)
    if (seen !== 'regular') found[seen].push(point)
  }
  const reports = [
    [found.gap, seriesMessages.gapsInTime],
    [found.holiday, seriesMessages.holidays],
    [found.early, seriesMessages.unevenTimes],
  ] as const
  for (const [points, report] of reports) {
    if (points.length === 0) continue
    const [from, to] = [times[points[0] - 1], times[points[0]]].map((time) => formatTime(time, kind))
    notices.push(report({ count: points.length, from, to }))
  }
  return Int32Array.from(found.gap)
}
