import { APP_VERSION } from '#shared/about.ts'
import { AppError } from '#shared/errors.ts'
import { modelMessages } from '#shared/locales/models.ts'
import { MODEL_FILE_FORMAT, MODEL_FILE_VERSION, type Assessment, type ModelFile } from '#shared/model-file.ts'
import type { Model } from '#shared/model.ts'
import { SIDE, type RunArtifacts, type RunOutcome } from '#shared/records.ts'
import { calibrationRows, samplesOn, type ModelSummary, type StoredModel } from '#shared/stored-models.ts'
import { transact, type Database } from './database.ts'
import { getRun } from './runs.ts'
import { searchFilter } from './search.ts'

type Columns = Pick<ModelSummary, 'method' | 'inputs' | 'targets'>

const RUN_NAME = `coalesce(nullif(runs.name, ''), experiments.name)`

/** Newest first, and never by their errors: which of several runs erred least is luck. */
export function listModels(
  db: Database,
  { ready, search, offset, limit }: { ready: boolean; search: string; offset: number; limit: number },
): { total: number; models: ModelSummary[] } {
  const [runMatches, ...runValues] = searchFilter(db, search, {
    text: `runs.name || ' ' || experiments.name`,
    id: 'runs.id',
    usesMethod: (list) => `method IN ${list}`,
  })
  const [importMatches, ...importValues] = searchFilter(db, search, {
    text: 'name',
    id: 'imported_models.id',
    usesMethod: (list) => `summary ->> 'method' IN ${list}`,
  })
  const matchingRuns = `FROM kept_runs AS runs JOIN experiments ON experiments.id = runs.experiment
    WHERE status = 'done' AND ${runMatches}`
  const matching = ready
    ? `SELECT 'run' AS origin, runs.id, (SELECT created_at FROM final_models WHERE run = runs.id) AS age
       ${matchingRuns} AND final = 1
       UNION ALL SELECT 'imported', id, created_at FROM imported_models WHERE ${importMatches}`
    : `SELECT 'run' AS origin, runs.id, runs.id AS age ${matchingRuns} AND final = 0`
  const values = ready ? [...runValues, ...importValues] : runValues
  const page = db
    .prepare<unknown[], { origin: 'run' | 'imported'; id: number }>(
      `${matching} ORDER BY age DESC LIMIT ? OFFSET ?`,
    )
    .all(...values, limit, offset)
  return {
    total: db.prepare(`SELECT count(*) FROM (${matching})`).pluck().get(values) as number,
    models: page.map(({ origin, id }) => getSummary(db, origin === 'run' ? { run: id } : { imported: id })),
  }
}

export function getSummary(db: Database, stored: StoredModel): ModelSummary {
  if ('imported' in stored) {
    const summary = readImported(db, stored.imported, 'summary') as Omit<ModelSummary, 'stored'>
    return { ...summary, stored }
  }
  const row = db
    .prepare<
      [number],
      { name: string; experiment: number; outcome: string; columns: string; carried: string }
    >(
      `SELECT ${RUN_NAME} AS name, experiment, outcome, final_models.metrics AS carried,
         json_remove(model, '$.network', '$.series', '$.version', '$.missingCodes') AS columns
       FROM kept_runs AS runs JOIN experiments ON experiments.id = runs.experiment
         JOIN run_artifacts ON run_artifacts.run = runs.id LEFT JOIN final_models ON final_models.run = runs.id
       WHERE runs.id = ?`,
    )
    .get(stored.run)
  if (!row) throw new AppError(modelMessages.runHasNoModel({ id: getRun(db, stored.run).id }))
  const columns = JSON.parse(row.columns) as Columns
  const { test } = (JSON.parse(row.outcome) as RunOutcome).metrics
  const identity = { ...columns, stored, name: row.name, experiment: row.experiment }
  return row.carried
    ? { ...identity, kind: 'final', assessment: { source: 'experiment', metrics: JSON.parse(row.carried) } }
    : {
        ...identity,
        kind: 'run',
        assessment: { source: 'test', metrics: columns.targets.map(({ name }) => test[name]) },
      }
}

export function getModelFile(db: Database, stored: StoredModel): ModelFile {
  if ('imported' in stored) return readImported(db, stored.imported, 'file') as ModelFile
  const { kind, name, assessment } = getSummary(db, stored)
  const { model, sides } = getSplitModel(db, stored.run)
  const residuals = kind === 'final' ? carriedResiduals(db, stored.run) : testResiduals(db, stored.run, sides)
  return {
    format: MODEL_FILE_FORMAT,
    version: MODEL_FILE_VERSION,
    name,
    appVersion: APP_VERSION,
    model,
    assessment: assessment && { ...assessment, residuals },
  }
}

/** A run's model and split, without its predictions, which may be many megabytes. */
export function getSplitModel(db: Database, run: number): Pick<RunArtifacts, 'model' | 'sides'> {
  const row = db
    .prepare<[number], { model: string; sides: Buffer }>(
      'SELECT model, sides FROM run_artifacts WHERE run = ?',
    )
    .get(run)
  if (!row) throw new AppError(modelMessages.runHasNoModel({ id: run }))
  return { model: JSON.parse(row.model) as Model, sides: new Uint8Array(row.sides) }
}

/** Reads the blobs where they lie, because copying those of a million rows would stall the window. */
function testResiduals(db: Database, run: number, sides: Uint8Array): number[][] {
  const { actual, predicted } = db
    .prepare(
      `SELECT actual, predicted FROM runs JOIN samples USING (experiment) JOIN run_artifacts ON run = runs.id
       WHERE runs.id = ?`,
    )
    .get(run) as { actual: Buffer; predicted: Buffer }
  const samples = calibrationRows(samplesOn(sides, SIDE.test))
  const size = Float64Array.BYTES_PER_ELEMENT
  return Array.from({ length: actual.length / size / sides.length }, (_, target) =>
    Array.from(samples, (sample) => {
      const at = (target * sides.length + sample) * size
      return Math.abs(actual.readDoubleLE(at) - predicted.readDoubleLE(at))
    }),
  )
}

function carriedResiduals(db: Database, run: number): number[][] {
  const json = db.prepare('SELECT residuals FROM final_models WHERE run = ?').pluck().get(run) as string
  return JSON.parse(json) as number[][]
}

/** A copy, so that the final model keeps its intervals whatever becomes of the runs that they came from. */
export function insertFinalModel(db: Database, run: number, { metrics, residuals }: Assessment): void {
  db.prepare('INSERT INTO final_models (run, created_at, metrics, residuals) VALUES (?, ?, ?, ?)').run(
    run,
    Date.now(),
    JSON.stringify(metrics),
    JSON.stringify(residuals),
  )
}

/** Returns the model's id. One that is already there is not stored twice. */
export function insertImportedModel(db: Database, file: ModelFile): number {
  const { name, model, assessment } = file
  const summary: Omit<ModelSummary, 'stored'> = {
    ...{ kind: 'imported', name, experiment: null },
    ...{ method: model.method, inputs: model.inputs, targets: model.targets },
    assessment: assessment && { source: assessment.source, metrics: assessment.metrics },
  }
  const row = { name, now: Date.now(), summary: JSON.stringify(summary), file: JSON.stringify(file) }
  const find = db.prepare<object, number>(
    'SELECT id FROM imported_models WHERE name = @name AND file = @file',
  )
  const insert = db.prepare(
    'INSERT INTO imported_models (name, created_at, summary, file) VALUES (@name, @now, @summary, @file)',
  )
  return transact(db, () => find.pluck().get(row) ?? Number(insert.run(row).lastInsertRowid))
}

export function deleteImportedModel(db: Database, id: number): void {
  db.prepare('DELETE FROM imported_models WHERE id = ?').run(id)
}

function readImported(db: Database, id: number, column: 'summary' | 'file'): unknown {
  const json = db
    .prepare<[number], string>(`SELECT ${column} FROM imported_models WHERE id = ?`)
    .pluck()
    .get(id)
  if (json === undefined) throw new AppError(modelMessages.noSuchImportedModel({ id }))
  return JSON.parse(json)
}
