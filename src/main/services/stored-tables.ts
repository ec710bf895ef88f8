// The store's side of a table's passage to and from a job.
import { setImmediate as letOthersRun } from 'node:timers/promises'
import { transact, type Database } from '#main/store/database.ts'
import * as datasets from '#main/store/datasets.ts'
import type { StagedDataset, StagedTable, TableReader, TableWriter } from '#main/tasks/stored-tables.ts'
import type { ImportedDataset } from '#shared/contract/datasets.ts'
import type { Workspace } from './workspace.ts'

const BLOCKS_PER_ERASURE = 64

export function tableReader({ db }: Workspace): TableReader {
  return { readBlocks: (dataset, addresses) => datasets.readBlocks(db, dataset, addresses) }
}

/** Lends a writer to a job that stores a dataset. If the job fails or is cancelled, nothing of it stays. */
export async function receiveDataset(
  { db, owner }: Workspace,
  work: (writer: TableWriter) => Promise<StagedDataset>,
): Promise<ImportedDataset> {
  const drafts = new Set<number>()
  const publish = ({ id, content }: StagedTable, testDataset: number | null): number =>
    datasets.publishDataset(db, id, content, testDataset)
  try {
    const { table, testTable } = await work({
      findDataset: (hash) => datasets.findDataset(db, hash),
      insertDraft(name, content) {
        const draft = datasets.insertDraft(db, owner, name, content)
        drafts.add(draft)
        return draft
      },
      insertBlocks: (draft, blocks) => datasets.insertBlocks(db, draft, blocks),
    })
    const { id, testDataset } = transact(db, () => {
      const testDataset = testTable && publish(testTable, null)
      return { id: publish(table, testDataset), testDataset }
    })
    const reused = !drafts.delete(id)
    if (testDataset) drafts.delete(testDataset)
    return { ...datasets.getDataset(db, id), reused }
  } finally {
    for (const draft of drafts) await eraseDraft(db, draft)
  }
}

/** Works in steps, between which the window can breathe. `eraseDeleted` then gives the disk space back. */
export async function eraseDraft(db: Database, draft: number): Promise<void> {
  while (datasets.eraseSomeOfDraft(db, draft, BLOCKS_PER_ERASURE)) await letOthersRun()
}
