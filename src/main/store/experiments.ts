import type { Annotation } from '#shared/contract/history.ts'
import { APP_VERSION } from '#shared/about.ts'
import { AppError, type Failure } from '#shared/errors.ts'
import { featuredMethod } from '#shared/history.ts'
import type { ActiveExperiment } from '#shared/history.ts'
import { workspaceMessages } from '#shared/locales/workspace.ts'
import type { Dataset, Experiment } from '#shared/records.ts'
import type { Settings } from '#shared/settings.ts'
import type { Message } from '#shared/text.ts'
import { type Database } from './database.ts'

interface ExperimentRow extends Omit<Experiment, 'starred' | 'settings' | 'notices' | 'error'> {
  starred: number
  settings: string
  notices: string
  error: string | null
}

/** An experiment's status follows from its runs, so the two can never disagree. */
export const EXPERIMENT_STATUS = `
  (SELECT CASE
      WHEN min(status = 'queued') THEN 'queued'
      WHEN max(status IN ('queued', 'running')) THEN 'running'
      ELSE coalesce(max(nullif(status, 'done')), 'done') END
    FROM kept_runs WHERE experiment = experiments.id AND final = 0)`

export const IS_KEPT = 'EXISTS (SELECT 1 FROM kept_runs WHERE experiment = experiments.id)'

const SELECT_EXPERIMENTS = `
  SELECT id, name, note, starred, created_at AS createdAt, app_version AS appVersion,
    dataset, dataset_name AS datasetName, dataset_hash AS datasetHash, test_hash AS testHash,
    rerun_of AS rerunOf, settings, notices, ${EXPERIMENT_STATUS} AS status,
    (SELECT error FROM kept_runs WHERE experiment = experiments.id AND final = 0 AND status = 'failed') AS error
  FROM experiments WHERE ${IS_KEPT}`

function toExperiment(row: ExperimentRow): Experiment {
  return {
    ...row,
    starred: row.starred === 1,
    settings: JSON.parse(row.settings) as Settings,
    notices: JSON.parse(row.notices) as Message[],
    error: row.error === null ? null : (JSON.parse(row.error) as Failure),
  }
}

export function listExperiments(db: Database): Experiment[] {
  return db.prepare<[], ExperimentRow>(`${SELECT_EXPERIMENTS} ORDER BY id DESC`).all().map(toExperiment)
}

export function getExperiment(db: Database, id: number): Experiment {
  const row = db.prepare<[number], ExperimentRow>(`${SELECT_EXPERIMENTS} AND id = ?`).get(id)
  if (!row) throw new AppError(workspaceMessages.noSuchExperiment({ id }))
  return toExperiment(row)
}

interface NewExperiment extends Pick<Experiment, 'name' | 'settings' | 'notices'> {
  dataset: Dataset
  rerunOf?: number
}

/** It shows once it has a run. */
export function insertExperiment(
  db: Database,
  { name, dataset, settings, notices, rerunOf }: NewExperiment,
): number {
  const { lastInsertRowid } = db
    .prepare(
      `INSERT INTO experiments (name, created_at, app_version, dataset, dataset_name, dataset_hash, test_hash,
         rerun_of, target, featured_method, settings, notices)
       VALUES (?, ?, ?, ?, ?, ?, (SELECT hash FROM datasets WHERE id = ?), ?, ?, ?, ?, ?)`,
    )
    .run(
      name,
      Date.now(),
      APP_VERSION,
      dataset.id,
      dataset.name,
      dataset.hash,
      settings.testDataset,
      rerunOf ?? null,
      settings.targets[0],
      featuredMethod(settings.methods),
      JSON.stringify(settings),
      JSON.stringify(notices),
    )
  return Number(lastInsertRowid)
}

export function addNotices(db: Database, id: number, noticed: Message[]): void {
  const notices = [...getExperiment(db, id).notices, ...noticed]
  db.prepare('UPDATE experiments SET notices = ? WHERE id = ?').run(JSON.stringify(notices), id)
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
