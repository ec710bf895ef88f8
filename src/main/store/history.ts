// The Runs page gets one page of lines at a time, searched and sorted here.
import { PAGE_SIZE, type HistoryLine, type HistoryPage, type HistoryQuery } from '#shared/history.ts'
import type { Database } from './database.ts'
import { EXPERIMENT_STATUS, IS_KEPT } from './experiments.ts'
import { searchFilter, type Filter } from './search.ts'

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
  const filters = filtersOf(db, query)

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

function filtersOf(
  db: Database,
  { of, search = '', experiment, datasetHash, method, status, starred }: HistoryQuery,
): Filter[] {
  const { columns, words, usesMethod } = LISTS[of]
  const chosen: Filter[] = [
    ['experiments.id = ?', experiment],
    ['dataset_hash = ?', datasetHash],
    [usesMethod('(?)'), method],
    [`${columns.status} = ?`, status],
    [`${columns.starred} = ?`, starred ? 1 : undefined],
  ]
  const text = `${words} || ' ' || dataset_name || ' ' || target`
  const searched = searchFilter(db, search, { text, id: columns.id, usesMethod })
  return [...chosen.filter(([, value]) => value !== undefined), searched]
}

export function trainedDatasets(db: Database): { hash: string; name: string }[] {
  return db
    .prepare<[], { hash: string; name: string }>(
      `SELECT dataset_hash AS hash, dataset_name AS name FROM experiments
       WHERE id IN (SELECT max(id) FROM experiments WHERE ${IS_KEPT} GROUP BY dataset_hash) ORDER BY id DESC`,
    )
    .all()
}
