import { AppError } from '#shared/errors.ts'
import { sampleMessages } from '#shared/locales/samples.ts'
import { seriesMessages } from '#shared/locales/series.ts'
import { formatTime, lagNames, stepNames, type Series } from '#shared/series.ts'
import type { Settings } from '#shared/settings.ts'
import { checkSplitSize, MIN_TRAINING_ROWS } from '#shared/split-sizes.ts'
import type { Table } from '#shared/table.ts'
import { concatenate, findColumns, indices, pick } from '../columns.ts'
import type { ExperimentData } from '../samples.ts'
import { spacing } from './calendar.ts'
import { readHistory, type History } from './history.ts'

/** A missing lag takes the last known value for up to this many steps. A longer stretch is a gap. */
const LONGEST_CARRY = 3

/** One sample for each unbroken window of `lags` past values and `horizon` known next ones. */
export function gatherWindows(table: Table, testTable: Table | null, settings: Settings): ExperimentData {
  const { inputs: columns, targets, horizon, time } = settings
  const lags = settings.lags ?? 1
  const own = readHistory(table, columns, time)
  checkSplitSize(own.times.length, settings)
  if (testTable)
    findColumns(testTable, [...columns, ...(time === null ? [] : [time])], sampleMessages.testColumnsAbsent)
  const history = testTable ? appendHistory(own, readHistory(testTable, columns, time, own.clock?.step)) : own
  const series = { columns, targets, lags, horizon, time: history.clock }

  const filled = carryForward(history)
  const future = history.values.slice(0, targets.length)
  const past = unbrokenLengths(history, filled)
  const known = unbrokenLengths(history, future)
  const restarts = new Set(history.afterGaps)
  const boundary = own.times.length
  const starts = indices(history.times.length - horizon + 1, (start) => {
    const end = start + horizon - 1
    const straddles = start < boundary && end >= boundary
    return past[start - 1] >= lags && !restarts.has(start) && known[end] >= horizon && !straddles
  })
  const testFileStart = starts.findLastIndex((start) => start < boundary) + 1
  if (testFileStart < MIN_TRAINING_ROWS || (testTable && testFileStart === starts.length)) {
    const sizes = { train: testFileStart, test: starts.length - testFileStart }
    throw new AppError(sampleMessages.tooFewWindows(sizes))
  }

  const missing = history.values.reduce((sum, values) => sum + values.filter(Number.isNaN).length, 0)
  const filling =
    missing > 0 ? [seriesMessages.missingInSeries({ count: missing, steps: LONGEST_CARRY })] : []
  return {
    samples: {
      targets: targets.flatMap((name) => stepNames(name, horizon)),
      rowNumbers: starts.map((start) => history.rowNumbers[start]),
      actual: future.flatMap((values) =>
        Array.from({ length: horizon }, (_, step) => pick(values.subarray(step), starts)),
      ),
      timeline: { kind: history.clock?.kind ?? 'number', times: history.times, starts },
    },
    notices: [...history.notices, ...filling],
    inputs: lagTable(series, filled),
    rows: starts.map((start) => start - lags),
    groups: null,
    testFileStart,
    series,
  }
}

/** Row r holds points r … r + lags - 1. Its columns are views of `values`, so many lags cost no memory. */
function lagTable({ columns, lags }: Series, values: Float64Array[]): Table {
  const rows = values[0].length - lags + 1
  const lagged = columns.flatMap((column, index) =>
    lagNames(column, lags).map((name, lag) => ({
      name,
      kind: 'number' as const,
      values: values[index].subarray(lag, lag + rows),
    })),
  )
  return { rows, columns: lagged }
}

/** Fills from the past alone, and never across a gap. */
export function carryForward({ values, afterGaps }: History): Float64Array[] {
  const restarts = new Set(afterGaps)
  return values.map((column) => {
    const filled = column.slice()
    let age = 0
    for (let point = 1; point < column.length; point++) {
      age = Number.isNaN(column[point]) ? age + 1 : 0
      if (age > 0 && age <= LONGEST_CARRY && !restarts.has(point)) filled[point] = filled[point - 1]
    }
    return filled
  })
}

/** For each point, how many points up to it follow one another with a value in all of `columns`. */
export function unbrokenLengths({ times, afterGaps }: History, columns: Float64Array[]): Int32Array {
  const lengths = new Int32Array(times.length)
  let [length, gap] = [0, 0]
  for (let point = 0; point < times.length; point++) {
    if (afterGaps[gap] === point) [length, gap] = [0, gap + 1]
    length = columns.some((values) => Number.isNaN(values[point])) ? 0 : length + 1
    lengths[point] = length
  }
  return lengths
}

/** Without a clock, nothing says that the test file takes up where the training file ends. */
function appendHistory(first: History, second: History): History {
  const { clock } = first
  const length = first.times.length
  const [end, start] = [first.times[length - 1], second.times[0]]
  if (clock && !(start > end)) {
    const times = { end: formatTime(end, clock.kind), start: formatTime(start || 0, clock.kind) }
    throw new AppError(seriesMessages.testFileNotLater(times))
  }
  const joins = clock !== null && spacing(end, start, clock.step) !== 'gap'
  return {
    clock,
    times: concatenate([first.times, clock ? second.times : second.times.map((row) => row + length)]),
    rowNumbers: Int32Array.from([...first.rowNumbers, ...second.rowNumbers]),
    values: first.values.map((values, column) => concatenate([values, second.values[column]])),
    afterGaps: Int32Array.from([
      ...first.afterGaps,
      ...(joins ? [] : [length]),
      ...second.afterGaps.map((point) => point + length),
    ]),
    notices: [...first.notices, ...second.notices],
  }
}
