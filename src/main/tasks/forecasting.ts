import { findColumns, joinColumns } from '#main/engine/columns.ts'
import { intervalWidths } from '#main/engine/intervals.ts'
import { checkForecast, forecast } from '#main/engine/series/forecast.ts'
import { AppError } from '#shared/errors.ts'
import { predictionMessages } from '#shared/locales/prediction.ts'
import type { ModelFile } from '#shared/model-file.ts'
import { clockColumns, type Forecast, type Series } from '#shared/series.ts'
import type { Table } from '#shared/table.ts'
import type { Message } from '#shared/text.ts'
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
  const options = {
    ...request.options,
    needed: series.time ? [...series.columns, series.time.name] : series.columns,
  }
  const { table, hasHeader, notices } = await readSource({ ...request, options }, host)
  const isNamed =
    hasHeader || series.columns.every((name) => table.columns.some((column) => column.name === name))
  if (isNamed) return continueSeries(request, table, notices)
  const matched = predictionMessages.matchedByPosition({ inputs: series.columns })
  return continueSeries(request, nameByPosition(table, series), [...notices, matched])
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

/** Apart from a column of dates, a file with no header must hold exactly the series' columns. */
function nameByPosition({ rows, columns }: Table, series: Series): Table {
  const clock = columns.find(({ kind }) => kind === 'date')
  const others = columns.filter((column) => column !== clock)
  if (others.length !== series.columns.length) {
    throw new AppError(predictionMessages.countDoesNotFit({ columns: others.length, inputs: series.columns }))
  }
  const named = others.map((column, index) => ({ ...column, name: series.columns[index] }))
  return { rows, columns: clock && series.time ? [...named, { ...clock, name: series.time.name }] : named }
}
