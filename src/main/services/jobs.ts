import type { Tasks } from '#main/tasks/index.ts'
import type { FromJob, Remote, ToJob } from '#main/tasks/protocol.ts'
import { AppError, cancellation, fromReply, type Reply } from '#shared/errors.ts'
import { workspaceMessages } from '#shared/locales/workspace.ts'

export interface JobProcess {
  send(message: ToJob): void
  kill(): void
}

export interface JobListener {
  onMessage(message: FromJob): void
  onExit(detail: string): void
}

export type Spawn = (listener: JobListener) => JobProcess

type HostOf<Name extends keyof Tasks> =
  Parameters<Tasks[Name]> extends [unknown, Remote<infer Host>] ? Host : object

export interface Jobs {
  /** Runs a task in a job of its own, and rejects as soon as the signal aborts or a host callback throws. */
  run<Name extends keyof Tasks>(
    task: Name,
    input: Parameters<Tasks[Name]>[0],
    host: HostOf<Name>,
    signal?: AbortSignal,
  ): Promise<Awaited<ReturnType<Tasks[Name]>>>
  /** Starts the idle job ahead of its first task. */
  warmUp(): void
  close(): void
}

interface Job {
  process: JobProcess
  /** Set while the job has a task. */
  listener?: JobListener
  /** The memory that it held after its last task. */
  bytes: number
}

/** An idle job collects no garbage, so one that large data has swollen makes way for a new one. */
const SWOLLEN = { bytes: 200e6, keptMs: 20_000 }

/** Keeps one job warm. Cancelling kills the job, which is immediate whatever it was computing. */
export function createJobs(spawn: Spawn): Jobs {
  const alive = new Set<Job>()
  let idle: Job | undefined
  let renewal: NodeJS.Timeout | undefined

  function start(): Job {
    const job: Job = {
      bytes: 0,
      process: spawn({
        onMessage: (message) => job.listener?.onMessage(message),
        onExit(detail) {
          alive.delete(job)
          if (idle === job) idle = undefined
          job.listener?.onExit(detail)
        },
      }),
    }
    alive.add(job)
    return job
  }

  /** Of two, the later one may hold what the next task needs, such as the table that it has just previewed. */
  function keepWarm(job: Job): void {
    const earlier = idle
    idle = job
    earlier?.process.kill()
    clearTimeout(renewal)
    if (job.bytes > SWOLLEN.bytes)
      renewal = setTimeout(() => idle === job && keepWarm(start()), SWOLLEN.keptMs).unref()
  }

  function converse(job: Job, request: ToJob, host: object, signal?: AbortSignal): Promise<Reply<unknown>> {
    const { promise, resolve, reject } = Promise.withResolvers<Reply<unknown>>()
    const callbacks = host as Record<string, (...args: unknown[]) => unknown>
    const stop = (error: unknown): void => {
      job.listener = undefined
      job.process.kill()
      reject(error)
    }
    const cancel = (): void => stop(cancellation())
    job.listener = {
      onMessage(message) {
        if ('reply' in message) {
          job.bytes = message.bytes
          return resolve(message.reply)
        }
        try {
          job.process.send({ answer: callbacks[message.callback](...message.args) })
        } catch (error) {
          stop(error)
        }
      },
      onExit: (detail) => reject(new AppError(workspaceMessages.jobDied({ detail }), 'system')),
    }
    signal?.addEventListener('abort', cancel)
    job.process.send(request)
    return promise.finally(() => {
      job.listener = undefined
      signal?.removeEventListener('abort', cancel)
    })
  }

  return {
    async run<Output>(task: string, input: unknown, host: unknown, signal?: AbortSignal): Promise<Output> {
      if (signal?.aborted) throw cancellation()
      const job = idle ?? start()
      idle = undefined
      const reply = await converse(job, { task, input }, host as object, signal)
      keepWarm(job)
      return fromReply(reply) as Output
    },
    warmUp() {
      idle ??= start()
    },
    close() {
      clearTimeout(renewal)
      for (const job of alive) job.process.kill()
    },
  }
}
