// The Runs page gets one page of lines at a time, searched and sorted here.
import type { Annotation } from '#shared/contract/history.ts'
import {
  PAGE_SIZE,
  type ActiveExperiment,
  type HistoryLine,
  type HistoryPage,
  type HistoryQuery,
} from '#shared/history.ts'
import { methodNames } from '#shared/locales/methods.ts'
import { METHODS } from '#shared/settings.ts'
import type { Database } from './database.ts'
import { EXPERIMENT_STATUS, IS_KEPT } from './experiments.ts'

type LineRow = Omit<HistoryLine, 'starred' | 'final'> & { starred: number; final: number }

const ofItsRuns = (value: string, condition = 'true'): string =>
  `(SELECT ${value} FROM kept_runs WHERE experiment = experiments.id AND final = 0 AND ${condition})`
const featured = (figure: string): string => ofItsRuns(`median(${figure})`, 'method = featured_method')

const LISTS = {
  experiments: {
    from: `experiments WHERE ${IS_KEPT}`,
    columns: {
      id: 'experiments.id',
      name: 'name',
      note: 'note',
      starred: 'starred',
      status: EXPERIMENT_STATUS,
      method: 'featured_method',
      trainRmse: featured('train_rmse'),
      testRmse: featured('test_rmse'),
      testR2: featured('test_r2'),
      seconds: ofItsRuns('sum(seconds)'),
      seed: 'NULL',
      fold: 'NULL',
      final: '0',
      runs: ofItsRuns('count(*)'),
    },
    words: `name || ' ' || note`,
    usesMethod: (list: string) => `EXISTS ${ofItsRuns('1', `method IN ${list}`)}`,
  },
  runs: {
    from: 'kept_runs AS run JOIN experiments ON experiments.id = run.experiment WHERE true',
    columns: {
      id: 'run.id',
      name: `coalesce(nullif(run.name, ''), experiments.name)`,
      note: 'run.note',
      starred: 'run.starred',
      status: 'status',
      method: 'method',
      trainRmse: 'train_rmse',
      testRmse: 'test_rmse',
      testR2: 'test_r2',
      seconds: 'seconds',
      seed: 'seed',
      fold: 'fold',
      final: 'final',
      runs: 'NULL',
    },
    words: `run.name || ' ' || run.note || ' ' || experiments.name || ' ' || experiments.note`,
    usesMethod: (list: string) => `method IN ${list}`,
  },
}

const SHARED_COLUMNS = {
  experiment: 'experiments.id',
  createdAt: 'created_at',
  datasetName: 'dataset_name',
  target: 'target',
}

export function historyPage(db: Database, query: HistoryQuery): HistoryPage {
  const { from } = LISTS[query.of]
  const columns = { ...LISTS[query.of].columns, ...SHARED_COLUMNS }
  const { by, descending } = query.sort ?? { by: 'id', descending: true }
  const direction = descending ? 'DESC' : 'ASC'
  const filters = filtersOf(query)
  // SQLite's own lower() knows ASCII alone.
  db.function('lower_case', { deterministic: true }, (text: string) => text.toLowerCase())

  const ids = db
    .prepare<unknown[], number>(
      `SELECT ${columns.id} FROM ${from} ${filters.map(([condition]) => `AND (${condition})`).join(' ')}
       ORDER BY ${columns[by]} COLLATE NOCASE ${direction} NULLS LAST, ${columns.id} ${direction}`,
    )
    .pluck()
    .all(filters.flatMap(([, ...values]) => values))
  const page = Math.max(1, Math.min(query.page ?? 1, Math.ceil(ids.length / PAGE_SIZE)))
  const selected = Object.entries(columns).map(([name, value]) => `${value} AS ${name}`)
  const select = db.prepare<[number], LineRow>(
    `SELECT ${selected.join(', ')} FROM ${from} AND ${columns.id} = ?`,
  )
  const lines = ids
    .slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)
    .flatMap((id) => select.all(id))
    .map((row) => ({ ...row, starred: row.starred === 1, final: row.final === 1 }))
  return { lines, total: ids.length, page }
}

type Filter = [condition: string, ...values: unknown[]]

const MOST_SEARCH_WORDS = 50

function filtersOf({
  of,
  search = '',
  experiment,
  datasetHash,
  method,
  status,
  starred,
}: HistoryQuery): Filter[] {
  const { columns, words, usesMethod } = LISTS[of]
  const chosen: Filter[] = [
    ['experiments.id = ?', experiment],
    ['dataset_hash = ?', datasetHash],
    [usesMethod('(?)'), method],
    [`${columns.status} = ?`, status],
    [`${columns.starred} = ?`, starred ? 1 : undefined],
  ]
  const searched = (search.toLowerCase().match(/\S+/g) ?? [])
    .slice(0, MOST_SEARCH_WORDS)
    .map((word): Filter => {
      const methods = METHODS.filter((name) =>
        [name, ...Object.values(methodNames[name])].some((label) => label.toLowerCase().startsWith(word)),
      )
      return [
        `instr(lower_case(${words} || ' ' || dataset_name || ' ' || target), ?)
       OR CAST(${columns.id} AS TEXT) = ? OR ${usesMethod('(SELECT value FROM json_each(?))')}`,
        word,
        word.replace(/^#/, ''),
        JSON.stringify(methods),
      ]
    })
  return [...chosen.filter(([, value]) => value !== undefined), ...searched]
}

export function trainedDatasets(db: Database): { hash: string; name: string }[] {
  return db
    .prepare<[], { hash: string; name: string }>(
      `SELECT dataset_hash AS hash, dataset_name AS name FROM experiments
       WHERE id IN (SELECT max(id) FROM experiments WHERE ${IS_KEPT} GROUP BY dataset_hash) ORDER BY id DESC`,
    )
    .all()
}

export function datasetNames(db: Database): { id: number; name: string }[] {
  return db
    .prepare<[], { id: number; name: string }>(
      `SELECT id, name FROM datasets WHERE owner IS NULL
       ORDER BY id IN (SELECT test_dataset FROM datasets WHERE test_dataset IS NOT NULL), id DESC`,
    )
    .all()
}

/** In the order of their turns. */
export function activeExperiments(db: Database, owner: string): ActiveExperiment[] {
  return db
    .prepare<[string], Omit<ActiveExperiment, 'isQueued' | 'isHere'> & { isQueued: number; isHere: number }>(
      `SELECT experiments.id, experiments.name, min(status = 'queued') AS isQueued, max(owner = ?) AS isHere,
         sum(owner IS NULL) AS finishedRuns, count(*) AS runs
       FROM kept_runs AS run JOIN experiments ON experiments.id = run.experiment
       WHERE experiment IN (SELECT experiment FROM runs WHERE owner IS NOT NULL) AND (final = 0 OR owner IS NOT NULL)
       GROUP BY experiment ORDER BY max(run.id)`,
    )
    .all(owner)
    .map((row) => ({ ...row, isQueued: row.isQueued === 1, isHere: row.isHere === 1 }))
}

export function annotate(
  db: Database,
  table: 'experiments' | 'runs',
  { id, name, note, starred }: Annotation,
): void {
  db.prepare(
    `UPDATE ${table} SET name = coalesce(?, name), note = coalesce(?, note), starred = coalesce(?, starred)
     WHERE id = ?`,
  ).run(name ?? null, note ?? null, starred === undefined ? null : Number(starred), id)
}
