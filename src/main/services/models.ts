import { transact, type Database } from '#main/store/database.ts'
import { getExperiment } from '#main/store/experiments.ts'
import * as models from '#main/store/models.ts'
import { getArtifacts, getRun, listRuns, queueRuns } from '#main/store/runs.ts'
import { getSamples } from '#main/store/samples.ts'
import type { HeldOutReader } from '#main/tasks/final-model.ts'
import type { modelCalls, ModelSource } from '#shared/contract/models.ts'
import { AppError } from '#shared/errors.ts'
import { modelMessages } from '#shared/locales/models.ts'
import type { ModelFile } from '#shared/model-file.ts'
import type { FinishedRun } from '#shared/records.ts'
import { finalSettings, planRuns, type Method } from '#shared/settings.ts'
import type { Context, Handlers } from './dispatch.ts'
import { dataOf } from './experiment-data.ts'
import { queueTraining } from './training.ts'

/** A model with its test error and residuals. One from a file opens no workspace. */
export async function findModel(source: ModelSource, context: Context): Promise<ModelFile> {
  if (!('file' in source)) return models.getModelFile(context.workspace.db, source)
  return context.jobs.run('readModelFile', context.files.pathToRead(source.file), {}, context.signal)
}

/** The finished runs of a method that held some rows out. */
export function heldOutRuns(db: Database, experiment: number, method: Method): FinishedRun[] {
  return listRuns(db, experiment)
    .filter((run) => run.status === 'done')
    .filter((run) => run.method === method && !run.final)
}

export const modelHandlers: Handlers<typeof modelCalls> = {
  async 'models.finalize'({ experiment: id, method, threads }, context) {
    const { db, owner } = context.workspace
    const experiment = getExperiment(db, id)
    if (experiment.status === 'queued' || experiment.status === 'running')
      throw new AppError(modelMessages.experimentUnderWay({ id }))
    const runs = heldOutRuns(db, id, method)
    const samples = getSamples(db, id)
    if (runs.length === 0 || !samples)
      throw new AppError(modelMessages.methodNotTested({ id, method, methods: experiment.settings.methods }))

    const settings = finalSettings(experiment.settings, method)
    const request = { ...dataOf(db, experiment), settings, threads }
    const reader: HeldOutReader = { readRun: (run) => getArtifacts(db, run) }
    const assessment = await context.jobs.run('assessMethod', { runs, samples }, reader, context.signal)
    const run = transact(db, () => {
      const [run] = queueRuns(db, owner, id, planRuns(settings), true)
      models.insertFinalModel(db, run, assessment)
      return run
    })
    queueTraining(context, id, [run], request)
    return getRun(db, run)
  },

  'models.list': (page, { workspace }) => models.listModels(workspace.db, page),

  'models.get'(stored, { workspace }) {
    const { model, assessment } = models.getModelFile(workspace.db, stored)
    return {
      ...models.getSummary(workspace.db, stored),
      series: model.series,
      hidden: model.network.biases.length,
      activation: model.network.activation,
      heldOutRows: assessment?.residuals[0].length ?? 0,
    }
  },

  async 'models.import'(file, context) {
    const model = await findModel({ file }, context)
    return { imported: models.insertImportedModel(context.workspace.db, model) }
  },

  'models.deleteImported': (id, { workspace }) => models.deleteImportedModel(workspace.db, id),

  async 'models.export'({ model, format, file, language }, context) {
    const request = { file: await findModel(model, context), format, name: file.name, language }
    await context.files.write(file, await context.jobs.run('renderModel', request, {}, context.signal))
  },
}
