import { forecastText } from './locales/forecasting.ts'
import { formatTime, type Forecast } from './series.ts'
import type { SmallTable } from './small-table.ts'
import type { Language } from './text.ts'

/** The usual four would hide the steps of a series that moves little beside its level. */
export const FORECAST_DIGITS = 6

/** One row a step, for the terminal, the page and saved files alike. */
export function forecastTable(
  { targets, time, kind, times, values, interval }: Forecast,
  language: Language,
): SmallTable {
  const prefix = (target: string): string => (targets.length > 1 ? `${target} ` : '')
  const figures = targets.flatMap((target, index) => [
    { name: target, values: values[index] },
    ...(['lower', 'upper'] as const).flatMap((side) =>
      interval
        ? {
            name: prefix(target) + forecastText[side](interval.level)[language],
            values: interval[side][index],
          }
        : [],
    ),
  ])
  return {
    columns: [
      forecastText.step[language],
      ...(time === null ? [] : [time]),
      ...figures.map(({ name }) => name),
    ],
    rows: Array.from(times, (at, step) => [
      step + 1,
      ...(time === null ? [] : [formatTime(at, kind)]),
      ...figures.map((figure) => figure.values[step]),
    ]),
  }
}
