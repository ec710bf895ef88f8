import { addNotices } from '#main/store/experiments.ts'
import { explainStoreError } from '#main/store/failures.ts'
import { abandonRuns, markRunning, saveRun } from '#main/store/runs.ts'
import { saveSamples } from '#main/store/samples.ts'
import type { TrainingHost, TrainingRequest } from '#main/tasks/training.ts'
import { toFailure } from '#shared/errors.ts'
import type { Status } from '#shared/records.ts'
import type { Context } from './dispatch.ts'
import { tableReader } from './stored-tables.ts'

/** Before this, the pace says more about starting up than about training. */
const SECONDS_BEFORE_ESTIMATE = 0.5

/** Pages query again at each announcement, and small runs finish by the hundred a second. */
const MS_BETWEEN_ANNOUNCEMENTS = 250

/** Trains queued runs when their turn comes, and stores each as it finishes. */
export function queueTraining(
  context: Context,
  experiment: number,
  runs: number[],
  request: TrainingRequest,
): void {
  const { workspace, queue, jobs, emit, announceChanges } = context
  queue.add(experiment, async (signal) => {
    let status: Status = 'done'
    try {
      await jobs.run('train', request, recorder(context, experiment, runs), signal)
    } catch (error) {
      abandonRuns(workspace.db, runs, toFailure(explainStoreError(error, workspace.db.name)))
      status = signal.aborted ? 'cancelled' : 'failed'
    } finally {
      announceChanges()
      emit({ type: 'trainingEnded', experiment, status })
    }
  })
}

function recorder(
  { workspace, emit, announceChanges }: Context,
  experiment: number,
  runs: number[],
): TrainingHost {
  const { db } = workspace
  const startedAt = performance.now()
  let announcedAt = startedAt
  function announceAtTimes(): void {
    if (performance.now() - announcedAt < MS_BETWEEN_ANNOUNCEMENTS) return
    announcedAt = performance.now()
    announceChanges()
  }
  return {
    ...tableReader(workspace),
    onSamples(samples, notices) {
      if (saveSamples(db, experiment, samples)) addNotices(db, experiment, notices)
    },
    onProgress({ fraction, active }) {
      markRunning(
        db,
        active.map(({ index }) => runs[index]),
      )
      announceAtTimes()
      const seconds = (performance.now() - startedAt) / 1000
      const canEstimate = fraction > 0 && seconds > SECONDS_BEFORE_ESTIMATE
      const secondsLeft = canEstimate ? (seconds * (1 - fraction)) / fraction : null
      emit({ type: 'training', experiment, fraction, active, secondsLeft })
    },
    onRun(index, result) {
      saveRun(db, runs[index], result)
      announceAtTimes()
    },
  }
}
