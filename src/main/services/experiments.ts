import { transact } from '#main/store/database.ts'
import { datasetNames, getDataset } from '#main/store/datasets.ts'
import {
  activeExperiments,
  getExperiment,
  insertExperiment,
  listExperiments,
} from '#main/store/experiments.ts'
import { getArtifacts, getRun, listCurves, listRuns, queueRuns } from '#main/store/runs.ts'
import { getSamples } from '#main/store/samples.ts'
import type { experimentCalls } from '#shared/contract/experiments.ts'
import type { InputOf } from '#shared/contract/index.ts'
import type { Experiment } from '#shared/records.ts'
import { resolveSettings } from '#shared/resolve-settings.ts'
import { planRuns } from '#shared/settings.ts'
import type { Context, Handlers } from './dispatch.ts'
import { dataOf } from './experiment-data.ts'
import { currentPace } from './pace.ts'
import { checkRerun } from './rerun.ts'
import { gatherRunRows } from './run-rows.ts'
import { queueTraining } from './training.ts'

export const experimentHandlers: Handlers<typeof experimentCalls> = {
  'experiments.start': (input, context) => start(input, context),

  'experiments.rerun'({ id, threads }, context) {
    const { db } = context.workspace
    const experiment = getExperiment(db, id)
    const { dataset, testDataset, settings } = dataOf(db, experiment)
    const request = { ...settings, testDataset: testDataset?.id ?? null }
    return start({ dataset: dataset.id, request, name: experiment.name, threads }, context, id)
  },

  async 'experiments.wait'(id, { workspace, queue }) {
    await queue.wait(id)
    return getExperiment(workspace.db, id)
  },

  async 'experiments.cancel'(id, { queue, jobs }) {
    queue.cancel(id)
    await queue.wait(id)
    // Cancelling ended the warm job.
    jobs.warmUp()
  },

  'experiments.get': (id, { workspace }) => getExperiment(workspace.db, id),
  'experiments.list': (_, { workspace }) => listExperiments(workspace.db),
  'experiments.active': (_, { workspace }) => activeExperiments(workspace.db, workspace.owner),
  'experiments.checkRerun': (id, { workspace }) => checkRerun(workspace.db, id),
  'experiments.samples': (id, { workspace }) => getSamples(workspace.db, id),
  'experiments.curves': (id, { workspace }) => listCurves(workspace.db, id),
  'experiments.datasets': (_, { workspace }) => datasetNames(workspace.db),
  'experiments.pace': (_, context) => currentPace(context),
  'runs.list': ({ experiment, repeat }, { workspace }) => listRuns(workspace.db, experiment, repeat),
  'runs.get': (id, { workspace }) => getRun(workspace.db, id),
  'runs.artifacts': (id, { workspace }) => getArtifacts(workspace.db, id),
  'runs.saveRows': async ({ id, format, file }, { workspace, jobs, files, signal }) =>
    files.write(
      file,
      await jobs.run('writeRunRows', { ...gatherRunRows(workspace.db, id), format }, {}, signal),
    ),
}

function start(
  { dataset: datasetId, request, name, threads }: InputOf<'experiments.start'>,
  context: Context,
  rerunOf?: number,
): Experiment {
  const { db, owner } = context.workspace
  const dataset = getDataset(db, datasetId)
  const { settings, notices } = resolveSettings(request, dataset)
  const testDataset = settings.testDataset === null ? null : getDataset(db, settings.testDataset)
  const record = { name: name?.trim() || dataset.name, dataset, settings, notices, rerunOf }
  const { experiment, runs } = transact(db, () => {
    const experiment = insertExperiment(db, record)
    return { experiment, runs: queueRuns(db, owner, experiment, planRuns(settings)) }
  })
  queueTraining(context, experiment, runs, { dataset, testDataset, settings, threads })
  return getExperiment(db, experiment)
}
