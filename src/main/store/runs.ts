import { AppError, type Failure } from '#shared/errors.ts'
import { workspaceMessages } from '#shared/locales/workspace.ts'
import type { Model } from '#shared/model.ts'
import type { Curve, Run, RunArtifacts, RunOutcome, RunResult } from '#shared/records.ts'
import type { Method, RunPlan } from '#shared/settings.ts'
import { splitFloats, toBlob } from './blobs.ts'
import { transact, type Database } from './database.ts'

interface RunRow extends Omit<Run, 'final' | 'starred'> {
  final: number
  starred: number
  error: string | null
  outcome: string | null
}

const SELECT_RUNS = `
  SELECT id, experiment, method, repeat, fold, seed, final, name, note, starred, status, error, outcome
  FROM kept_runs`

function toRun({ status, error, outcome, ...row }: RunRow): Run {
  const identity = { ...row, final: row.final === 1, starred: row.starred === 1 }
  return status === 'done'
    ? { ...identity, status, ...(JSON.parse(outcome ?? '') as RunOutcome) }
    : { ...identity, status, error: error === null ? null : (JSON.parse(error) as Failure) }
}

export function listRuns(db: Database, experiment?: number, repeat?: number): Run[] {
  const rows =
    experiment === undefined
      ? db.prepare<[], RunRow>(`${SELECT_RUNS} ORDER BY id`).all()
      : db
          .prepare<unknown[], RunRow>(
            `${SELECT_RUNS} WHERE experiment = ? AND repeat = coalesce(?, repeat) ORDER BY id`,
          )
          .all(experiment, repeat ?? null)
  return rows.map(toRun)
}

export function getRun(db: Database, id: number): Run {
  const row = db.prepare<[number], RunRow>(`${SELECT_RUNS} WHERE id = ?`).get(id)
  if (!row) throw new AppError(workspaceMessages.noSuchRun({ id }))
  return toRun(row)
}

export function getArtifacts(db: Database, id: number): RunArtifacts {
  const row = db
    .prepare<[number], { model: string; curve: Buffer; sides: Buffer; predicted: Buffer }>(
      'SELECT model, curve, sides, predicted FROM run_artifacts WHERE run = ?',
    )
    .get(getRun(db, id).id)
  if (!row) throw new AppError(workspaceMessages.runUnfinished({ id }))
  const model = JSON.parse(row.model) as Model
  return {
    model,
    curve: toCurve(row.curve),
    sides: new Uint8Array(row.sides),
    predicted: splitFloats(row.predicted, model.targets.length),
  }
}

export function toCurve(blob: Buffer): Curve {
  const [evaluations, fitness] = splitFloats(blob, 2)
  return { evaluations, fitness }
}

export function listCurves(db: Database, experiment: number): { method: Method; curve: Curve }[] {
  return db
    .prepare<[number], { method: Method; curve: Buffer }>(
      `SELECT method, curve FROM kept_runs JOIN run_artifacts ON run = id
       WHERE experiment = ? AND final = 0 AND length(curve) > 0 ORDER BY id`,
    )
    .all(experiment)
    .map(({ method, curve }) => ({ method, curve: toCurve(curve) }))
}

/** The sides of each finished fold of a repeat. Every method has the same ones. */
export function sidesByFold(
  db: Database,
  experiment: number,
  repeat: number,
): { fold: number; sides: Buffer }[] {
  return db
    .prepare<[number, number], { fold: number; sides: Buffer }>(
      `SELECT fold, sides FROM runs JOIN run_artifacts ON run = id WHERE id IN (
         SELECT min(id) FROM runs WHERE experiment = ? AND repeat = ? AND fold IS NOT NULL AND status = 'done'
         GROUP BY fold)`,
    )
    .all(experiment, repeat)
}

export function haveSameModel(db: Database, first: number, second: number): boolean {
  // The codes follow the dataset's latest import, and have no part in training.
  const model = `(SELECT json_remove(model, '$.missingCodes') FROM run_artifacts WHERE run = ?)`
  return db.prepare(`SELECT ${model} = ${model}`).pluck().get(first, second) === 1
}

/** Returns the runs' ids, in the order of their plans. */
export function queueRuns(
  db: Database,
  owner: string,
  experiment: number,
  plans: RunPlan[],
  final = false,
): number[] {
  const insert = db.prepare(
    `INSERT INTO runs (experiment, method, repeat, fold, seed, final, status, owner)
     VALUES (@experiment, @method, @repeat, @fold, @seed, @final, 'queued', @owner)`,
  )
  return transact(db, () =>
    plans.map((plan) =>
      Number(insert.run({ ...plan, experiment, owner, final: Number(final) }).lastInsertRowid),
    ),
  )
}

export function markRunning(db: Database, ids: number[]): void {
  db.prepare(
    `UPDATE runs SET status = 'running' WHERE status = 'queued' AND id IN (SELECT value FROM json_each(?))`,
  ).run(JSON.stringify(ids))
}

/** A run is done exactly when all of its results are stored. */
export function saveRun(
  db: Database,
  id: number,
  { outcome, model, curve, sides, predicted }: RunResult,
): void {
  const target = model.series?.targets[0] ?? model.targets[0].name
  const [train, test] = [outcome.metrics.train[target], outcome.metrics.test[target]]
  transact(db, () => {
    db.prepare(
      `UPDATE runs SET status = 'done', owner = NULL, outcome = ?, train_rmse = ?, test_rmse = ?, test_r2 = ?,
         seconds = ? WHERE id = ?`,
    ).run(
      JSON.stringify(outcome),
      train?.rmse ?? null,
      test?.rmse ?? null,
      test?.r2 ?? null,
      outcome.seconds,
      id,
    )
    db.prepare('INSERT INTO run_artifacts (run, curve, model, sides, predicted) VALUES (?, ?, ?, ?, ?)').run(
      id,
      toBlob(curve.evaluations, curve.fitness),
      JSON.stringify(model),
      toBlob(sides),
      toBlob(...predicted),
    )
  })
}

/** Ends those of the runs that are not done. */
export function abandonRuns(db: Database, ids: number[], cause: Failure): void {
  const [status, error] = cause.kind === 'cancelled' ? ['cancelled', null] : ['failed', JSON.stringify(cause)]
  db.prepare(
    `UPDATE runs SET status = ?, error = ?, owner = NULL
     WHERE owner IS NOT NULL AND id IN (SELECT value FROM json_each(?))`,
  ).run(status, error, JSON.stringify(ids))
}
