import { findColumns, joinColumns } from '#main/engine/columns.ts'
import { intervalWidths } from '#main/engine/intervals.ts'
import { checkForecast, forecast } from '#main/engine/series/forecast.ts'
import { summariseColumn } from '#main/tables/summarise.ts'
import { AppError } from '#shared/errors.ts'
import { predictionMessages } from '#shared/locales/prediction.ts'
import { seriesMessages } from '#shared/locales/series.ts'
import type { ModelFile } from '#shared/model-file.ts'
import { clockColumns, holdsTimesOfDay, type Forecast, type Series } from '#shared/series.ts'
import type { Column, Table } from '#shared/table.ts'
import type { Message } from '#shared/text.ts'
import { namesOf, withMissingCodes } from './model-reading.ts'
import type { ProgressHost, Remote } from './protocol.ts'
import { readSource, type ReadRequest } from './reading.ts'
import { loadTable, type TableReader } from './stored-tables.ts'
import type { TrainingRequest } from './training.ts'

export interface ForecastRequest {
  file: ModelFile
  steps?: number
  level: number
}

export async function forecastFile(
  request: ForecastRequest & ReadRequest,
  host: Remote<ProgressHost>,
): Promise<Forecast> {
  const series = checkForecast(request.file.model, request.steps)
  const read = (needed: string[]): ReturnType<typeof readSource> =>
    readSource(
      { ...request, options: { ...withMissingCodes(request.options, request.file.model), needed } },
      host,
    )
  let reading = await read(series.time ? [...series.columns, series.time.name] : series.columns)
  // Any column may then be the clock, so an ambiguous date in any of them is the user's to settle.
  if (reading.hasHeader && lacksDates(reading.table, series)) reading = await read(namesOf(reading))

  const notices = [...reading.notices]
  let { table } = reading
  if (!reading.hasHeader && !series.columns.every((name) => hasColumn(table, name))) {
    table = nameByPosition(table, series)
    notices.push(predictionMessages.matchedByPosition({ inputs: series.columns }))
  }
  const clock = lacksDates(table, series) ? table.columns.find(holdsDates) : undefined
  if (clock && series.time) {
    const { name } = series.time
    table = {
      ...table,
      columns: table.columns.map((column) => (column === clock ? { ...clock, name } : column)),
    }
    notices.push(seriesMessages.otherTimeColumn({ name, taken: clock.name }))
  }
  return continueSeries(request, table, notices)
}

/** A separate test file holds the later part of the series. */
export async function forecastDataset(
  request: ForecastRequest & TrainingRequest,
  host: Remote<TableReader>,
): Promise<Forecast> {
  const series = checkForecast(request.file.model, request.steps)
  const names = [
    ...new Set([...series.columns, ...clockColumns(request.settings.time, request.dataset.columns)]),
  ]
  const table = await loadTable(host, request.dataset, names)
  if (!request.testDataset) return continueSeries(request, table, [])
  const later = await loadTable(host, request.testDataset, names)
  const added = findColumns(later, names)
  const columns = findColumns(table, names).map((column, index) => joinColumns(column, added[index]))
  return continueSeries(request, { rows: table.rows + later.rows, columns }, [])
}

function continueSeries({ file, steps, level }: ForecastRequest, table: Table, earlier: Message[]): Forecast {
  const { halfWidths, notices } = intervalWidths(file.assessment, level)
  const result = forecast(file.model, table, steps, halfWidths && { level, halfWidths })
  return { ...result, notices: [...earlier, ...result.notices, ...notices] }
}

function hasColumn({ columns }: Table, name: string): boolean {
  return columns.some((column) => column.name === name)
}

/** Whether the model was trained on dates, and the table has no column of their name. */
function lacksDates(table: Table, { time }: Series): boolean {
  return time?.kind === 'date' && !hasColumn(table, time.name)
}

function holdsDates(column: Column): boolean {
  return column.kind === 'date' && !holdsTimesOfDay(summariseColumn(column))
}

/** Apart from its dates and times, a file with no header must hold exactly the series' columns. */
function nameByPosition({ rows, columns }: Table, series: Series): Table {
  const clocks = columns.filter(({ kind }) => kind === 'date')
  const others = columns.filter(({ kind }) => kind !== 'date')
  if (others.length !== series.columns.length) {
    throw new AppError(predictionMessages.countDoesNotFit({ columns: others.length, inputs: series.columns }))
  }
  return {
    rows,
    columns: [...others.map((column, index) => ({ ...column, name: series.columns[index] })), ...clocks],
  }
}
