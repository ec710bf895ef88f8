import type { Results } from '#shared/comparison/charts.ts'
import type { Chosen } from '#shared/comparison/entries.ts'
import type { Selection } from '#shared/history.ts'
import type { Samples } from '#shared/records.ts'
import { splitFloats } from './blobs.ts'
import type { Database } from './database.ts'
import { getExperiment } from './experiments.ts'
import { getArtifacts, getRun, listRuns, toCurve } from './runs.ts'
import { getSamples } from './samples.ts'

/** In the order of the selection, whole experiments first. What no longer exists is passed over. */
export function getChosen(db: Database, { experiments = [], runs = [] }: Selection): Chosen[] {
  const kept = (column: 'id' | 'experiment', ids: number[]): number[] => {
    const exists = db.prepare(`SELECT 1 FROM kept_runs WHERE ${column} = ?`)
    return [...new Set(ids)].filter((id) => exists.get(id))
  }
  const whole = kept('experiment', experiments)
  const ticked = kept('id', runs)
    .map((id) => getRun(db, id))
    .filter(({ experiment }) => !whole.includes(experiment))
  return [
    ...whole.map((id) => ({ experiment: getExperiment(db, id), runs: listRuns(db, id), isWhole: true })),
    ...Array.from(
      Map.groupBy(ticked, ({ experiment }) => experiment),
      ([id, runs]) => ({
        experiment: getExperiment(db, id),
        runs,
        isWhole: false,
      }),
    ),
  ]
}

/** For finished runs only. */
export function resultReader(db: Database): Results {
  const selectCurve = db.prepare('SELECT curve FROM run_artifacts WHERE run = ?').pluck()
  const selectPredictions = db.prepare('SELECT sides, predicted FROM run_artifacts WHERE run = ?')
  const samples = new Map<number, Samples | null>()
  return {
    samples(experiment) {
      if (!samples.has(experiment)) samples.set(experiment, getSamples(db, experiment))
      return samples.get(experiment) as Samples
    },
    artifacts: (run) => getArtifacts(db, run),
    predictions(run, outputs) {
      const { sides, predicted } = selectPredictions.get(run) as Record<'sides' | 'predicted', Buffer>
      return { sides, predicted: splitFloats(predicted, outputs) }
    },
    curve: (run) => toCurve(selectCurve.get(run) as Buffer),
  }
}
