import { AppError } from '#shared/errors.ts'
import { workspaceMessages } from '#shared/locales/workspace.ts'
import type { Dataset, DatasetContent } from '#shared/records.ts'
import { isNumeric, type Column, type ColumnKind } from '#shared/table.ts'
import { bufferOf, toBlob } from './blobs.ts'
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

/** A draft stays hidden while its columns arrive, each batch in a short transaction of its own. */
export function insertDraft(db: Database, owner: string, name: string, content: DatasetContent): number {
  const { lastInsertRowid } = db
    .prepare('INSERT INTO datasets (name, created_at, hash, content, owner) VALUES (?, ?, ?, ?, ?)')
    .run(name, Date.now(), content.hash, JSON.stringify(content), owner)
  return Number(lastInsertRowid)
}

export function insertColumns(db: Database, draft: number, columns: Column[]): void {
  const insert = db.prepare(
    'INSERT INTO dataset_columns (dataset, name, kind, levels, cells) VALUES (?, ?, ?, ?, ?)',
  )
  transact(db, () => {
    for (const column of columns) {
      const [levels, cells] = isNumeric(column)
        ? [null, column.values]
        : [JSON.stringify(column.levels), column.codes]
      insert.run(draft, column.name, column.kind, levels, toBlob(cells))
    }
  })
}

/** Returns the dataset's id, which is another one's if a second process stored the same content meanwhile. */
export function publishDraft(db: Database, draft: number, hash: string): number {
  return transact(db, () => {
    const twin = findDataset(db, hash)
    if (twin !== undefined) {
      discardDraft(db, draft)
      return twin
    }
    db.prepare('UPDATE datasets SET owner = NULL WHERE id = ?').run(draft)
    db.prepare('UPDATE experiments SET dataset = ? WHERE dataset IS NULL AND dataset_hash = ?').run(
      draft,
      hash,
    )
    return draft
  })
}

export function discardDraft(db: Database, draft: number): void {
  db.prepare('DELETE FROM datasets WHERE id = ? AND owner IS NOT NULL').run(draft)
}

export function readColumns(db: Database, dataset: number, names: string[]): Column[] {
  const select = db.prepare<[number, string], { kind: ColumnKind; levels: string; cells: Buffer }>(
    'SELECT kind, levels, cells FROM dataset_columns WHERE dataset = ? AND name = ?',
  )
  return names.map((name) => {
    const row = select.get(dataset, name)
    if (!row) throw new AppError(workspaceMessages.noSuchDataset({ id: dataset }))
    const { kind, levels, cells } = row
    return kind === 'number' || kind === 'date'
      ? { name, kind, values: new Float64Array(bufferOf(cells)) }
      : { name, kind, codes: new Int32Array(bufferOf(cells)), levels: JSON.parse(levels) as string[] }
  })
}
