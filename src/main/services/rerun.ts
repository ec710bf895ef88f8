import { isDeepStrictEqual } from 'node:util'
import type { Database } from '#main/store/database.ts'
import { getExperiment } from '#main/store/experiments.ts'
import { haveSameModel, listRuns } from '#main/store/runs.ts'
import type { RerunCheck } from '#shared/history.ts'
import type { FinishedRun } from '#shared/records.ts'

/** Null unless the experiment repeats one that is still there. */
export function checkRerun(db: Database, id: number): RerunCheck | null {
  const { rerunOf: original } = getExperiment(db, id)
  const earlier = original === null ? [] : listRuns(db, original)
  if (original === null || earlier.length === 0) return null

  const planOf = ({ method, repeat, fold, final }: FinishedRun): string =>
    [method, repeat, fold, final].join()
  const twins = new Map(earlier.filter((run) => run.status === 'done').map((run) => [planOf(run), run]))
  const pairs = listRuns(db, id).flatMap((run) => {
    if (run.status !== 'done' || run.final) return []
    const twin = twins.get(planOf(run))
    return twin ? [{ run, twin }] : []
  })
  const identical = pairs.filter(
    ({ run, twin }) => isDeepStrictEqual(run.metrics, twin.metrics) && haveSameModel(db, run.id, twin.id),
  )
  return {
    original,
    compared: pairs.length,
    identical: identical.length,
    largestChange: pairs.reduce((largest, { run, twin }) => Math.max(largest, changeInError(run, twin)), 0),
    originalVersion: getExperiment(db, original).appVersion,
  }
}

function changeInError(run: FinishedRun, twin: FinishedRun): number {
  return Object.entries(run.metrics.test).reduce((largest, [target, { rmse }]) => {
    const [now, before] = [rmse ?? 0, twin.metrics.test[target].rmse ?? 0]
    return now === before ? largest : Math.max(largest, Math.abs(now - before) / Math.max(now, before))
  }, 0)
}
