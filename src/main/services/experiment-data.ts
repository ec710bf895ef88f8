import type { Database } from '#main/store/database.ts'
import { findDataset, getDataset } from '#main/store/datasets.ts'
import type { TrainingRequest } from '#main/tasks/training.ts'
import { AppError } from '#shared/errors.ts'
import { historyMessages } from '#shared/locales/history.ts'
import { workspaceMessages } from '#shared/locales/workspace.ts'
import type { Experiment } from '#shared/records.ts'

export function hasData(db: Database, { dataset, testHash }: Experiment): boolean {
  return dataset !== null && (testHash === null || findDataset(db, testHash) !== undefined)
}

/** An experiment's datasets and settings. Throws if it can no longer be given its rows. */
export function dataOf(
  db: Database,
  { id, dataset, datasetName, testHash, settings }: Experiment,
): TrainingRequest {
  if (dataset === null) throw new AppError(workspaceMessages.datasetDeleted({ name: datasetName }))
  // By content, because a test file that was deleted and imported again has a new id.
  const test = testHash === null ? null : findDataset(db, testHash)
  if (test === undefined) throw new AppError(historyMessages.testFileDeleted({ id }))
  return {
    dataset: getDataset(db, dataset),
    testDataset: test === null ? null : getDataset(db, test),
    settings,
  }
}
