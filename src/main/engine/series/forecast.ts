import { AppError } from '#shared/errors.ts'
import { seriesMessages } from '#shared/locales/series.ts'
import type { Model } from '#shared/model.ts'
import { lagNames, MAX_FORECAST_STEPS } from '#shared/series.ts'
import type { Forecast, Series } from '#shared/series.ts'
import type { Table } from '#shared/table.ts'
import { indices, pick } from '../columns.ts'
import { computeMetrics } from '../metrics.ts'
import { predict } from '../predict.ts'
import { nextTime } from './calendar.ts'
import { readHistoryFor } from './history.ts'
import { carryForward, unbrokenLengths } from './windows.ts'

/** Half-widths of the interval at some level, one for each of the model's targets: a step of a column. */
export interface Margins {
  level: number
  halfWidths: number[]
}

/** How many past forecasts show how the error grows beyond the horizon. */
const REPLAYS = { fewest: 20, most: 200 }
const RECENT_POINTS = { fewest: 60, perStep: 3 }

/** Continues the series in `table` from its last known value, by default as far as the horizon. */
export function forecast(
  model: Model,
  table: Table,
  wanted: number | undefined,
  margins: Margins | null,
): Forecast {
  const series = checkForecast(model, wanted)
  const { targets, lags, horizon } = series
  const steps = wanted ?? horizon
  const history = readHistoryFor(series, table)
  const filled = carryForward(history)
  const unbroken = unbrokenLengths(history, filled)

  // Rows at the end with a time and no value are the ones that the user wants filled in.
  const own = history.values.slice(0, targets.length)
  const end =
    history.times.findLastIndex((_, point) => own.some((values) => !Number.isNaN(values[point]))) + 1
  const available = unbroken[end - 1] ?? 0
  if (available < lags) {
    throw new AppError(seriesMessages.historyTooShort({ available, lags, isBroken: available < end }))
  }

  const values = continueFrom(model, series, filled, Int32Array.of(end), steps).map((all) =>
    Float64Array.from(all, ([value]) => value),
  )
  const diverges = indices(steps, (step) => values.some((column) => !Number.isFinite(column[step])))
  if (diverges.length > 0) throw new AppError(seriesMessages.forecastDiverges({ step: diverges[0] + 1 }))

  let interval: Forecast['interval'] = null
  if (margins) {
    const growths = errorGrowth(model, series, filled, unbroken, steps)
    const bound = (sign: number): Float64Array[] =>
      values.map((column, target) =>
        column.map((value, step) => {
          const tested = margins.halfWidths[target * horizon + Math.min(step, horizon - 1)]
          return value + sign * tested * growths[target][step]
        }),
      )
    interval = { level: margins.level, lower: bound(-1), upper: bound(1) }
  }

  const { clock } = history
  let time = history.times[end - 1]
  const times = Float64Array.from(
    { length: steps },
    () => (time = clock ? nextTime(time, clock.step) : time + 1),
  )
  const shown = Math.max(0, end - Math.max(RECENT_POINTS.fewest, RECENT_POINTS.perStep * steps))
  const recent = { times: history.times.slice(shown, end), values: own.map((all) => all.slice(shown, end)) }
  const notices = [...history.notices]
  if (steps > horizon) notices.push(seriesMessages.predictionsFedBack({ horizon }))
  return {
    targets,
    time: clock?.name ?? null,
    kind: clock?.kind ?? 'number',
    horizon,
    times,
    values,
    interval,
    recent,
    notices,
  }
}

/** Refuses what no table could make possible, before one is read. */
export function checkForecast({ series }: Model, steps = 1): Series {
  if (!series) throw new AppError(seriesMessages.notASeriesModel())
  if (!Number.isInteger(steps) || steps < 1 || steps > MAX_FORECAST_STEPS) {
    throw new AppError(seriesMessages.badSteps({ steps, max: MAX_FORECAST_STEPS }))
  }
  const others = series.columns.slice(series.targets.length)
  if (steps > series.horizon && others.length > 0) {
    throw new AppError(seriesMessages.needsFutureValues({ names: others, horizon: series.horizon, steps }))
  }
  return series
}

/**
 * Entry [target][step][i] is a prediction made from the values before point `origins[i]`. Past the
 * horizon, the predictions so far take the place of values.
 */
function continueFrom(
  model: Model,
  series: Series,
  filled: Float64Array[],
  origins: Int32Array,
  steps: number,
): Float64Array[][] {
  const { columns, targets, lags, horizon } = series
  const names = columns.map((column) => lagNames(column, lags))
  const first = origins.map((origin) => origin - lags)
  const paths = filled.map((values) =>
    Array.from({ length: lags }, (_, lag) => pick(values.subarray(lag), first)),
  )

  for (let done = 0; done < steps; done += horizon) {
    const windows = paths.flatMap((path, column) =>
      path.slice(-lags).map((values, lag) => ({ name: names[column][lag], kind: 'number' as const, values })),
    )
    predict(model, { rows: origins.length, columns: windows }).forEach((values, output) =>
      // An overflow must not come back as a missing value, to be filled in.
      paths[Math.floor(output / horizon)].push(
        values.map((value) => (Number.isNaN(value) ? Infinity : value)),
      ),
    )
  }
  return targets.map((_, target) => paths[target].slice(lags, lags + steps))
}

/**
 * For each target and step, the error there as a multiple of the error at the horizon, the last step
 * that was tested. It comes from replaying the forecast on the known series, as far as that reaches,
 * and grows like that of a random walk from there on.
 */
function errorGrowth(
  model: Model,
  series: Series,
  filled: Float64Array[],
  unbroken: Int32Array,
  steps: number,
): number[][] {
  const { targets, lags, horizon } = series
  const longest = unbroken.reduce((most, length) => Math.max(most, length), 0)
  const reach = Math.min(steps, Math.floor((longest - lags) / 2), longest - lags - REPLAYS.fewest)

  let errors: number[][] = targets.map(() => [])
  if (reach > horizon) {
    const usable = indices(unbroken.length, (origin) => unbroken[origin + reach - 1] >= lags + reach)
    const count = Math.min(REPLAYS.most, usable.length)
    const origins = indices(count).map((i) => usable[Math.floor((i * usable.length) / count)])
    errors = continueFrom(model, series, filled, origins, reach).map((all, target) =>
      all.map(
        (values, step) => computeMetrics(pick(filled[target].subarray(step), origins), values).mae ?? NaN,
      ),
    )
  }

  return errors.map((error) => {
    let growth = 1
    return Array.from({ length: steps }, (_, step) => {
      if (step < horizon) return 1
      const replayed = error[step] / error[horizon - 1]
      return (growth = Number.isFinite(replayed)
        ? Math.max(growth, replayed)
        : growth * Math.sqrt((step + 1) / step))
    })
  })
}
