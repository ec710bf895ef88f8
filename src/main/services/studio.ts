import { changeMark } from '#main/store/database.ts'
import { explainStoreError } from '#main/store/failures.ts'
import {
  serviceCalls,
  type CallArguments,
  type CallOptions,
  type OutputOf,
  type ServiceName,
  type StudioEvent,
} from '#shared/contract/index.ts'
import { comparisonHandlers } from './comparison.ts'
import { datasetHandlers } from './datasets.ts'
import { dispatch, type Context, type Handlers } from './dispatch.ts'
import { experimentHandlers } from './experiments.ts'
import { createFiles, fileHandlers, type Files } from './files.ts'
import { forecastHandlers } from './forecasts.ts'
import { historyHandlers } from './history.ts'
import { createJobs, type Spawn } from './jobs.ts'
import { modelHandlers } from './models.ts'
import { predictionHandlers } from './predictions.ts'
import { createQueue } from './queue.ts'
import { smallTableHandlers } from './small-tables.ts'
import { databasePath, openWorkspace, workspaceHandlers, type Workspace } from './workspace.ts'

const handlers: Handlers<typeof serviceCalls> = {
  ...workspaceHandlers,
  ...fileHandlers,
  ...smallTableHandlers,
  ...comparisonHandlers,
  ...datasetHandlers,
  ...experimentHandlers,
  ...modelHandlers,
  ...predictionHandlers,
  ...forecastHandlers,
  ...historyHandlers,
}

/** The product without its window or its terminal. */
export interface Studio {
  folder: string
  call<Name extends ServiceName>(name: Name, ...rest: CallArguments<Name>): Promise<OutputOf<Name>>
  files: Files
  /** Returns the function that stops listening. */
  listen(listener: (event: StudioEvent) => void): () => void
  /** Looks for what other processes wrote, or left unfinished when they died, and erases deleted data. */
  refresh(): void
  /** Starts a job now, so that the first task does not wait for one. */
  warmUp(): void
  isTraining(): boolean
  /** Cancels what is under way; finished runs are kept. */
  close(): Promise<void>
}

export function openStudio(folder: string, spawn: Spawn): Studio {
  const listeners = new Set<(event: StudioEvent) => void>()
  const files = createFiles()
  const jobs = createJobs(spawn)
  const queue = createQueue()
  const closing = new AbortController()
  const pendingCalls = new Set<Promise<unknown>>()
  let workspace: Workspace | undefined
  let lastMark: string | undefined

  function emit(event: StudioEvent): void {
    for (const listener of listeners) listener(event)
  }

  function announceChanges(): void {
    if (!workspace) return
    const previous = lastMark
    lastMark = changeMark(workspace.db)
    if (lastMark !== previous) emit({ type: 'changed' })
  }

  function contextFor({ signal, onProgress = () => undefined }: CallOptions): Context {
    return {
      get workspace() {
        if (!workspace) {
          workspace = openWorkspace(folder)
          lastMark = changeMark(workspace.db)
        }
        return workspace
      },
      signal: signal ? AbortSignal.any([signal, closing.signal]) : closing.signal,
      ...{ files, jobs, queue, emit, announceChanges, onProgress },
    }
  }

  async function call(name: string, input?: unknown, options: CallOptions = {}): Promise<unknown> {
    const pending = Promise.resolve().then(() =>
      dispatch(serviceCalls, handlers, name, input, contextFor(options)),
    )
    pendingCalls.add(pending)
    try {
      return await pending
    } catch (error) {
      throw explainStoreError(error, databasePath(folder))
    } finally {
      pendingCalls.delete(pending)
      announceChanges()
    }
  }

  return {
    folder,
    call: call as Studio['call'],
    files,
    listen(listener) {
      listeners.add(listener)
      return () => listeners.delete(listener)
    },
    refresh() {
      workspace?.tidy(!queue.isBusy() && pendingCalls.size === 0)
      announceChanges()
    },
    warmUp: jobs.warmUp,
    isTraining: queue.isBusy,
    async close() {
      closing.abort()
      await Promise.allSettled([queue.cancelAll(), ...pendingCalls])
      jobs.close()
      workspace?.close()
      workspace = undefined
    },
  }
}
