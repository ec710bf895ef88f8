import { transact } from '#main/store/database.ts'
import { getDataset } from '#main/store/datasets.ts'
import { getExperiment, insertExperiment, listExperiments } from '#main/store/experiments.ts'
import { getArtifacts, getRun, listRuns, queueRuns } from '#main/store/runs.ts'
import { getSamples } from '#main/store/samples.ts'
import type { experimentCalls } from '#shared/contract/experiments.ts'
import { resolveSettings } from '#shared/resolve-settings.ts'
import { planRuns } from '#shared/settings.ts'
import type { Handlers } from './dispatch.ts'
import { queueTraining } from './training.ts'

export const experimentHandlers: Handlers<typeof experimentCalls> = {
  'experiments.start'({ dataset: datasetId, request, name, threads }, context) {
    const { db, owner } = context.workspace
    const dataset = getDataset(db, datasetId)
    const { settings, notices } = resolveSettings(request, dataset)
    const testDataset = settings.testDataset === null ? null : getDataset(db, settings.testDataset)
    const { experiment, runs } = transact(db, () => {
      const experiment = insertExperiment(db, { name: name ?? dataset.name, dataset, settings, notices })
      return { experiment, runs: queueRuns(db, owner, experiment, planRuns(settings)) }
    })
    queueTraining(context, experiment, runs, { dataset, testDataset, settings, threads })
    return getExperiment(db, experiment)
  },

  async 'experiments.wait'(id, { workspace, queue }) {
    await queue.wait(id)
    return getExperiment(workspace.db, id)
  },

  async 'experiments.cancel'(id, { queue }) {
    queue.cancel(id)
    await queue.wait(id)
  },

  'experiments.get': (id, { workspace }) => getExperiment(workspace.db, id),
  'experiments.list': (_, { workspace }) => listExperiments(workspace.db),
  'experiments.samples': (id, { workspace }) => getSamples(workspace.db, id),
  'runs.list': ({ experiment }, { workspace }) => listRuns(workspace.db, experiment),
  'runs.get': (id, { workspace }) => getRun(workspace.db, id),
  'runs.artifacts': (id, { workspace }) => getArtifacts(workspace.db, id),
}
