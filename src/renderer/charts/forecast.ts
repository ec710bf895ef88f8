import { medianFigure } from '#shared/findings.ts'
import { forecastTable } from '#shared/forecast-table.ts'
import { chartText } from '#shared/locales/charts.ts'
import { forecastText } from '#shared/locales/forecasting.ts'
import { historyText } from '#shared/locales/history.ts'
import { methodNames } from '#shared/locales/methods.ts'
import type { FinishedRun } from '#shared/records.ts'
import { stepNames, type Forecast } from '#shared/series.ts'
import type { Method } from '#shared/settings.ts'
import { band, figure, line, type Figure } from './figure.ts'
import { inkLook, methodLook, type ChartStyle } from './style.ts'
import { thinLine, type Point } from './thin.ts'

/** The end of a series and its forecast, which starts out from the last known point. */
export function forecastChart(forecast: Forecast, target: number, method: Method, style: ChartStyle): Figure {
  const { time, kind, times, values, interval, recent } = forecast
  const known = thinLine(recent.times, recent.values[target], style.zoom?.x)
  const origin = {
    x: recent.times[recent.times.length - 1],
    y: recent.values[target][recent.times.length - 1],
  }
  const onwards = (columns: Float64Array[]): Point[] => [
    origin,
    ...thinLine(times, columns[target], style.zoom?.x),
  ]
  const label = forecastText.predicted[style.language]
  const look = methodLook(method, style)
  return figure(style, {
    x:
      time === null
        ? { title: chartText.row[style.language], kind: 'count' }
        : { title: time, kind: kind === 'date' ? 'date' : 'linear' },
    y: { title: forecast.targets[target] },
    series: [
      line(forecastText.known[style.language], known, inkLook(style)),
      line(label, onwards(values), look),
      ...(interval ? [band(label, onwards(interval.lower), onwards(interval.upper), look)] : []),
    ],
    table: () => forecastTable(forecast, style.language),
  })
}

/** Each method's median test RMSE, 1 to `horizon` steps ahead. */
export function stepErrorChart(
  methods: [Method, FinishedRun[]][],
  target: string,
  horizon: number,
  style: ChartStyle,
): Figure {
  const steps = stepNames(target, horizon)
  const lines = methods.map(([method, runs]) => ({
    label: methodNames[method][style.language],
    look: methodLook(method, style),
    errors: steps.map((name) => medianFigure(runs, 'test', name, 'rmse')),
  }))
  return figure(style, {
    x: { title: forecastText.steps[style.language], kind: 'count' },
    y: { title: historyText.testRmse[style.language] },
    series: lines.map(({ label, look, errors }) =>
      line(
        label,
        errors.map((error, step) => ({ x: step + 1, y: error ?? NaN })),
        look,
      ),
    ),
    table: () => ({
      columns: [forecastText.step[style.language], ...lines.map(({ label }) => label)],
      rows: steps.map((_, step) => [step + 1, ...lines.map(({ errors }) => errors[step])]),
    }),
  })
}
