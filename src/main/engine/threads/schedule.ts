import { AppError, fromReply } from '#shared/errors.ts'
import { trainingLimitMessages } from '#shared/locales/training-limits.ts'
import type { Curve, RunResult } from '#shared/records.ts'
import type { RunPlan } from '#shared/settings.ts'
import { announceRun } from '../kernel/team.ts'
import { send, type Thread } from './pool.ts'
import type { Assignment, FromThread } from './protocol.ts'

export interface Schedule {
  plans: RunPlan[]
  assignment: Assignment
  /** How many of the threads may take runs, each with its own copy of the data. The others only help. */
  runners: number
  onProgress(index: number, fraction: number, curve: Curve): void
  onRun(index: number, result: RunResult): void
}

interface ActiveRun {
  index: number
  helpers: number
}

/**
 * Hands out the runs in order. A thread that finds none left joins the run with the fewest helpers. Resolves when
 * every thread is idle again; after a rejection they may be stuck, and must be ended.
 */
export function performRuns(
  threads: Thread[],
  { plans, assignment, runners, onProgress, onRun }: Schedule,
): Promise<void> {
  const { promise, resolve, reject } = Promise.withResolvers<undefined>()
  const active = new Map<Thread, ActiveRun>()
  const mayRun = new Set(threads.slice(0, runners))
  const briefed = new Set<Thread>()
  let next = 0
  let working = threads.length

  function employ(thread: Thread): void {
    if (next < plans.length && mayRun.has(thread)) {
      const index = next++
      active.set(thread, { index, helpers: 0 })
      announceRun(thread.memory, index + 1)
      send(thread, {
        kind: 'run',
        plan: plans[index],
        assignment: briefed.has(thread) ? undefined : assignment,
      })
      briefed.add(thread)
    } else if (active.size > 0) {
      // Of equals, the latest run has the most left to do.
      const [[{ memory }, run]] = [...active].sort(
        ([, a], [, b]) => a.helpers - b.helpers || b.index - a.index,
      )
      send(thread, { kind: 'help', memory, run: run.index + 1, seat: ++run.helpers })
    } else if (--working === 0) {
      resolve(undefined)
    }
  }

  function receive(thread: Thread, message: FromThread): void {
    const run = active.get(thread)
    if (message.kind === 'helped' || !run) return employ(thread)
    if (message.kind === 'progress') return onProgress(run.index, message.fraction, message.curve)
    const result = fromReply(message.reply)
    active.delete(thread)
    announceRun(thread.memory, 0)
    employ(thread)
    onRun(run.index, result)
  }

  for (const thread of threads) {
    thread.onDeath = (cause) => reject(new AppError(trainingLimitMessages.threadStopped({ cause }), 'system'))
    thread.onMessage = (message) => {
      try {
        receive(thread, message)
      } catch (error) {
        reject(error)
      }
    }
    employ(thread)
  }
  return promise
}
