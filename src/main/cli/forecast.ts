import { FORECAST_DIGITS, forecastTable } from '#shared/forecast-table.ts'
import { forecastText } from '#shared/locales/forecasting.ts'
import { outputFormatOf } from '#shared/output-format.ts'
import { formatTime, type Forecast } from '#shared/series.ts'
import type { Cell } from '#shared/table.ts'
import { counted } from '#shared/text.ts'
import { toNumber } from './arguments.ts'
import { addLevelOption, MODEL_HELP, modelOf, predictionsAsJson } from './model-arguments.ts'
import { addReadingOptions, splitReadingFlags, type ReadingFlags } from './reading-options.ts'
import { addForceOption, fileToRead, outputFile, progressOf, type AddCommands } from './session.ts'
import { english, notify, print, printJson, printTable } from './terminal.ts'

interface ForecastFlags extends ReadingFlags {
  steps?: number
  level: number
  output?: string
  force?: boolean
}

export const addForecast: AddCommands = (program, openSession) => {
  const command = program
    .command('forecast')
    .description('continue a time series past its end')
    .argument('<model>', MODEL_HELP)
    .argument('[file]', "the series (default: the run's own)")
    .option('--steps <count>', "how many steps ahead (default: the model's horizon)", toNumber)
    .option('--output <file>', 'a .csv or .xlsx file for the forecast (default: print a table)')
  addReadingOptions(addLevelOption(addForceOption(command))).action(
    async (model: string, path: string | undefined, flags: ForecastFlags) => {
      const session = openSession()
      const [options, { steps, level, output, force }] = splitReadingFlags(flags)
      const saving =
        output === undefined
          ? null
          : { format: outputFormatOf(output), file: outputFile(session, output, force) }
      const series = path === undefined ? undefined : { source: fileToRead(session, path), options }
      const request = { model: modelOf(session, model), table: series, steps, level }
      const forecast = await session.call('models.forecast', request, progressOf('Reading'))
      const table = forecastTable(forecast, 'en')
      if (saving) await session.call('tables.save', { ...saving, table })

      notify([...forecast.notices, ...(forecast.interval ? [forecastText.approximate(level)] : [])])
      if (session.json) printJson({ ...asJson(forecast), output })
      else if (saving) print(`Wrote ${counted(table.rows.length, 'step')} to ${output}`)
      else printTable([table.columns, ...table.rows.map((row) => row.map(inFull))], 0)
    },
  )
}

function asJson({ targets, time, kind, times, values, interval, notices }: Forecast): object {
  return {
    ...predictionsAsJson(targets, values, interval),
    approximate: true,
    times: time === null ? null : Array.from(times, (at) => (kind === 'date' ? formatTime(at, kind) : at)),
    notices: english(notices),
  }
}

function inFull(cell: Cell): string {
  return typeof cell === 'number' && !Number.isInteger(cell)
    ? cell.toPrecision(FORECAST_DIGITS)
    : String(cell)
}
