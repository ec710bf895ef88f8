import type { Block, BlockAddress } from '#shared/cell-blocks.ts'
import type { Dependents } from '#shared/contract/datasets.ts'
import { AppError } from '#shared/errors.ts'
import { datasetMessages } from '#shared/locales/datasets.ts'
import { workspaceMessages } from '#shared/locales/workspace.ts'
import type { Dataset, DatasetContent } from '#shared/records.ts'
import { transact, type Database } from './database.ts'

type DatasetRow = Omit<Dataset, keyof DatasetContent> & { content: string }

const SELECT_DATASETS = `
  SELECT id, name, note, created_at AS createdAt, test_dataset AS testDataset, content
  FROM datasets WHERE owner IS NULL`

function toDataset({ content, ...row }: DatasetRow): Dataset {
  return { ...row, ...(JSON.parse(content) as DatasetContent) }
}

export function listDatasets(db: Database): Dataset[] {
  return db.prepare<[], DatasetRow>(`${SELECT_DATASETS} ORDER BY id DESC`).all().map(toDataset)
}

export function getDataset(db: Database, id: number): Dataset {
  const row = db.prepare<[number], DatasetRow>(`${SELECT_DATASETS} AND id = ?`).get(id)
  if (!row) throw new AppError(workspaceMessages.noSuchDataset({ id }))
  return toDataset(row)
}

export function findDataset(db: Database, hash: string): number | undefined {
  return db
    .prepare<[string], number>('SELECT id FROM datasets WHERE hash = ? AND owner IS NULL')
    .pluck()
    .get(hash)
}

export function annotateDataset(db: Database, id: number, name?: string, note?: string): void {
  const { changes } = db
    .prepare(
      'UPDATE datasets SET name = coalesce(?, name), note = coalesce(?, note) WHERE id = ? AND owner IS NULL',
    )
    .run(name ?? null, note ?? null, id)
  if (changes === 0) throw new AppError(workspaceMessages.noSuchDataset({ id }))
}

/** A draft stays hidden while its blocks arrive, each batch in a short transaction of its own. */
export function insertDraft(db: Database, owner: string, name: string, content: DatasetContent): number {
  const { lastInsertRowid } = db
    .prepare('INSERT INTO datasets (name, created_at, hash, content, owner) VALUES (?, ?, ?, ?, ?)')
    .run(name, Date.now(), content.hash, JSON.stringify(content), owner)
  return Number(lastInsertRowid)
}

export function insertBlocks(db: Database, draft: number, blocks: Block[]): void {
  const insert = db.prepare(
    'INSERT INTO dataset_blocks (dataset, position, part, labels, cells) VALUES (?, ?, ?, ?, ?)',
  )
  transact(db, () => {
    for (const { column, part, labels, cells } of blocks) insert.run(draft, column, part, labels, cells)
  })
}

/**
 * Makes a draft a dataset, unless one with its content exists by now. Either way the dataset takes what this
 * reading says of it, so that its default targets and test rows follow from the file that was just opened.
 */
export function publishDataset(
  db: Database,
  draftOrTwin: number,
  content: DatasetContent,
  testDataset: number | null,
): number {
  const id = findDataset(db, content.hash) ?? draftOrTwin
  const { changes } = db
    .prepare(
      'UPDATE datasets SET owner = NULL, content = ?, test_dataset = nullif(?, id) WHERE id = ? AND hash = ?',
    )
    .run(JSON.stringify(content), testDataset, id, content.hash)
  if (changes === 0) throw new AppError(workspaceMessages.noSuchDataset({ id }))
  db.prepare('UPDATE experiments SET dataset = ? WHERE dataset IS NULL AND dataset_hash = ?').run(
    id,
    content.hash,
  )
  db.prepare(
    `UPDATE experiments SET settings = json_set(settings, '$.testDataset', CAST(? AS INTEGER))
     WHERE settings ->> 'testDataset' IN (SELECT id FROM deleted_datasets WHERE hash = ?)`,
  ).run(id, content.hash)
  return id
}

export function readBlocks(db: Database, dataset: number, addresses: BlockAddress[]): Block[] {
  const select = db.prepare<[number, number, number], Block>(
    `SELECT position AS "column", part, labels, cells FROM dataset_blocks
     WHERE dataset = ? AND position = ? AND part = ?`,
  )
  return addresses.map(({ column, part }) => {
    const block = select.get(dataset, column, part)
    if (!block) throw new AppError(workspaceMessages.noSuchDataset({ id: dataset }))
    return block
  })
}

export function findDependents(db: Database, id: number): Dependents {
  const counts = db
    .prepare<{ id: number }, Omit<Dependents, 'testRowsOf'>>(
      `SELECT count(DISTINCT experiment) AS experiments,
         count(*) FILTER (WHERE status = 'done') AS models,
         count(*) FILTER (WHERE status IN ('queued', 'running')) AS unfinishedRuns
       FROM kept_runs WHERE experiment IN
         (SELECT id FROM experiments WHERE dataset = :id OR settings ->> 'testDataset' = :id)`,
    )
    .get({ id }) as Omit<Dependents, 'testRowsOf'>
  const testRowsOf = db
    .prepare<[number], string>('SELECT name FROM datasets WHERE test_dataset = ? AND owner IS NULL')
    .pluck()
    .all(id)
  return { ...counts, testRowsOf }
}

/** Makes a dataset a draft again, to be erased. Its experiments stay. */
export function withdrawDataset(db: Database, owner: string, id: number): void {
  transact(db, () => {
    const { name, hash } = getDataset(db, id)
    if (findDependents(db, id).unfinishedRuns > 0) throw new AppError(datasetMessages.datasetInUse({ name }))
    db.prepare(`UPDATE datasets SET owner = ?, hash = '' WHERE id = ?`).run(owner, id)
    db.prepare('UPDATE datasets SET test_dataset = NULL WHERE test_dataset = ?').run(id)
    db.prepare('UPDATE experiments SET dataset = NULL WHERE dataset = ?').run(id)
    db.prepare('INSERT INTO deleted_datasets (id, hash) VALUES (?, ?)').run(id, hash)
  })
}

/** Erases up to `count` blocks of a draft, or the draft itself after its last. Says whether any of it is left. */
export function eraseSomeOfDraft(db: Database, draft: number, count: number): boolean {
  const { changes } = db
    .prepare(
      `DELETE FROM dataset_blocks WHERE rowid IN (SELECT rowid FROM dataset_blocks
         WHERE dataset = (SELECT id FROM datasets WHERE id = ? AND owner IS NOT NULL)
         ORDER BY position DESC, part DESC LIMIT ?)`,
    )
    .run(draft, count)
  if (changes === 0) db.prepare('DELETE FROM datasets WHERE id = ? AND owner IS NOT NULL').run(draft)
  return changes > 0
}

export function datasetNames(db: Database): { id: number; name: string }[] {
  return db
    .prepare<[], { id: number; name: string }>(
      `SELECT id, name FROM datasets WHERE owner IS NULL
       ORDER BY id IN (SELECT test_dataset FROM datasets WHERE test_dataset IS NOT NULL), id DESC`,
    )
    .all()
}
