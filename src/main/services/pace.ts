import { USUAL_PACE, type Pace } from '#shared/estimate.ts'
import type { Context } from './dispatch.ts'

/** A machine's pace changes: it is busy as the app starts, and a laptop slows down on its battery. */
const FRESH_MS = 120_000

let latest: { pace: Pace; measuredAt: number } | undefined

/** Never measures during a training, which would slow both. */
export async function currentPace({ jobs, queue, signal }: Context): Promise<Pace> {
  const isFresh = latest !== undefined && Date.now() - latest.measuredAt < FRESH_MS
  if (!isFresh && !queue.isBusy()) {
    const pace = await jobs.run('measurePace', undefined, {}, signal)
    if (!queue.isBusy()) latest = { pace, measuredAt: Date.now() }
  }
  return latest?.pace ?? USUAL_PACE
}
