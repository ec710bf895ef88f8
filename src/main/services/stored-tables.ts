// The store's side of a table's passage to and from a job.
import * as datasets from '#main/store/datasets.ts'
import type { TableReader, TableWriter } from '#main/tasks/stored-tables.ts'
import type { Dataset } from '#shared/records.ts'
import type { Workspace } from './workspace.ts'

export function tableReader({ db }: Workspace): TableReader {
  return { readColumns: (dataset, names) => datasets.readColumns(db, dataset, names) }
}

/** Lends a writer to a job that stores a dataset. If the job fails or is cancelled, nothing of it stays. */
export async function receiveDataset(
  { db, owner }: Workspace,
  work: (writer: TableWriter) => Promise<number>,
): Promise<Dataset> {
  const drafts: number[] = []
  try {
    const id = await work({
      findDataset: (hash) => datasets.findDataset(db, hash),
      insertDraft(name, content) {
        const draft = datasets.insertDraft(db, owner, name, content)
        drafts.push(draft)
        return draft
      },
      insertColumns: (draft, columns) => datasets.insertColumns(db, draft, columns),
      publishDraft: (draft, hash) => datasets.publishDraft(db, draft, hash),
    })
    return datasets.getDataset(db, id)
  } catch (error) {
    for (const draft of drafts) datasets.discardDraft(db, draft)
    throw error
  }
}
