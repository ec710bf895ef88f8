import { getExperiment } from '#main/store/experiments.ts'
import { getRun } from '#main/store/runs.ts'
import type { ForecastRequest } from '#main/tasks/forecasting.ts'
import type { forecastCalls } from '#shared/contract/forecasts.ts'
import { AppError } from '#shared/errors.ts'
import { seriesMessages } from '#shared/locales/series.ts'
import type { Handlers } from './dispatch.ts'
import { dataOf } from './experiment-data.ts'
import { findModel } from './models.ts'
import { tableReader } from './stored-tables.ts'

export const forecastHandlers: Handlers<typeof forecastCalls> = {
  async 'models.forecast'({ model, table, steps, level }, context) {
    const { jobs, files, signal, onProgress } = context
    const request: ForecastRequest = { file: await findModel(model, context), steps, level }
    if (table) {
      const reading = { source: files.locate(table.source), options: table.options }
      return jobs.run('forecastFile', { ...request, ...reading }, { progress: onProgress }, signal)
    }
    if (!('run' in model)) throw new AppError(seriesMessages.noSeriesGiven())
    const { workspace } = context
    const data = dataOf(workspace.db, getExperiment(workspace.db, getRun(workspace.db, model.run).experiment))
    return jobs.run('forecastDataset', { ...request, ...data }, tableReader(workspace), signal)
  },
}
