import { getExperiment } from '#main/store/experiments.ts'
import { getModelFile, getSplitModel } from '#main/store/models.ts'
import { getRun } from '#main/store/runs.ts'
import type { RunReader } from '#main/tasks/explaining.ts'
import type { PredictRequest } from '#main/tasks/predicting.ts'
import type { InputOf } from '#shared/contract/index.ts'
import type { predictionCalls } from '#shared/contract/models.ts'
import { AppError } from '#shared/errors.ts'
import { predictionMessages } from '#shared/locales/prediction.ts'
import { outputFormatOf } from '#shared/output-format.ts'
import type { PredictionReport } from '#shared/prediction.ts'
import type { Context, Handlers } from './dispatch.ts'
import { dataOf, hasData } from './experiment-data.ts'
import { findModel, heldOutRuns } from './models.ts'
import { tableReader } from './stored-tables.ts'

/** A final model's importance is the mean over this many of its experiment's runs. */
const RUNS_EXPLAINED = 10

async function requestOf(
  { model, source, options, level }: InputOf<'models.previewPrediction'>,
  context: Context,
): Promise<PredictRequest> {
  return { file: await findModel(model, context), source: context.files.locate(source), options, level }
}

export const predictionHandlers: Handlers<typeof predictionCalls> = {
  async 'models.predictRow'({ model, ...row }, context) {
    return context.jobs.run(
      'predictRow',
      { file: await findModel(model, context), ...row },
      {},
      context.signal,
    )
  },

  async 'models.previewPrediction'(input, context) {
    const { jobs, signal, onProgress } = context
    return jobs.run('previewPrediction', await requestOf(input, context), { progress: onProgress }, signal)
  },

  async 'models.predict'({ output, language = 'en', returns, format: chosen, ...input }, context) {
    const { jobs, files, signal, onProgress } = context
    const format = chosen ?? (output ? outputFormatOf(output.name) : 'csv')
    const request = { ...(await requestOf(input, context)), withValues: returns === 'values' }
    const run = (path: string | null): Promise<PredictionReport> => {
      const table = path !== null || returns === 'csv' ? { format, language, path } : null
      return jobs.run('predictInFull', { ...request, output: table }, { progress: onProgress }, signal)
    }
    return output ? files.fill(output, run) : run(null)
  },

  'models.importance'(id, { workspace, jobs, signal, onProgress }) {
    const { db } = workspace
    const { experiment, method, final } = getRun(db, id)
    const runs = final ? heldOutRuns(db, experiment, method).map((run) => run.id) : [id]
    if (runs.length === 0) throw new AppError(predictionMessages.heldOutRunsDeleted())
    const request = { source: dataOf(db, getExperiment(db, experiment)), runs: runs.slice(0, RUNS_EXPLAINED) }
    const reader: RunReader = { readRun: (run) => getSplitModel(db, run) }
    return jobs.run(
      'measureImportance',
      request,
      { ...tableReader(workspace), ...reader, progress: onProgress },
      signal,
    )
  },

  async 'models.dependence'({ model: stored, inputs }, { workspace, jobs, signal }) {
    const { db } = workspace
    const experiment = 'run' in stored ? getExperiment(db, getRun(db, stored.run).experiment) : null
    const training =
      'run' in stored && experiment && hasData(db, experiment)
        ? { source: dataOf(db, experiment), sides: getSplitModel(db, stored.run).sides }
        : null
    const request = { model: getModelFile(db, stored).model, inputs, training }
    const curves = await jobs.run('traceDependence', request, tableReader(workspace), signal)
    return { isAveraged: training !== null, curves }
  },
}
