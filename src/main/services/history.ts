import { markDeleted, restoreRuns, selectedRuns } from '#main/store/deletions.ts'
import { annotate, getExperiment } from '#main/store/experiments.ts'
import { historyPage, trainedDatasets } from '#main/store/history.ts'
import { getRun } from '#main/store/runs.ts'
import type { historyCalls } from '#shared/contract/history.ts'
import { AppError } from '#shared/errors.ts'
import { historyMessages } from '#shared/locales/history.ts'
import type { Handlers } from './dispatch.ts'

export const historyHandlers: Handlers<typeof historyCalls> = {
  'history.page': (query, { workspace }) => historyPage(workspace.db, query),
  'history.datasets': (_, { workspace }) => trainedDatasets(workspace.db),

  'history.atStake'(selection, { workspace: { db, owner } }) {
    const training = selectedRuns(db, { experiments: selection.experiments }).filter(
      (run) => run.owner === owner,
    )
    const runs = selectedRuns(db, selection)
    return {
      runs: runs.length,
      models: runs.filter(({ isModel }) => isModel).length,
      training: new Set(training.map(({ experiment }) => experiment)).size,
    }
  },

  async 'history.delete'({ withModels = false, ...selection }, { workspace: { db, owner }, queue }) {
    const stopped = new Set(selection.experiments)
    for (const run of selectedRuns(db, selection)) {
      if (run.owner === null) continue
      if (run.owner !== owner) throw new AppError(historyMessages.trainingElsewhere({ id: run.experiment }))
      if (!stopped.has(run.experiment)) throw new AppError(historyMessages.runUnderWay({ id: run.id }))
    }
    for (const id of stopped) queue.cancel(id)
    await Promise.all([...stopped].map(queue.wait))

    const deleted = selectedRuns(db, selection)
      .filter(({ isModel }) => withModels || !isModel)
      .map(({ id }) => id)
    markDeleted(db, owner, deleted)
    return deleted
  },

  'history.restore': (runs, { workspace }) => restoreRuns(workspace.db, runs),

  'experiments.annotate'(annotation, { workspace: { db } }) {
    const { datasetName } = getExperiment(db, annotation.id)
    const name = annotation.name === undefined ? undefined : annotation.name.trim() || datasetName
    annotate(db, 'experiments', { ...annotation, name })
  },

  'runs.annotate'(annotation, { workspace: { db } }) {
    getRun(db, annotation.id)
    annotate(db, 'runs', { ...annotation, name: annotation.name?.trim() })
  },
}
