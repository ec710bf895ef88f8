// Threads outlive an experiment, because starting one and warming it up takes longer than a small run.
import { Worker } from 'node:worker_threads'
import { builtFile, createMemory, kernelModule } from '../kernel/kernel.ts'
import type { FromThread, ThreadStart, ToThread } from './protocol.ts'

/** A kernel's memory never shrinks, so the only way to give a large one back is to end its threads. */
const KEPT_MEMORY_BYTES = 32 * 2 ** 20
/** Runs leave little garbage but typed arrays, which a small young heap frees sooner. */
const resourceLimits = { maxYoungGenerationSizeMb: 3 }

export interface Thread {
  readonly worker: Worker
  readonly memory: WebAssembly.Memory
  /** Set by the experiment that has the thread. */
  onMessage?(message: FromThread): void
  onDeath?(cause: string): void
}

const idle = new Set<Thread>()

function startThread(): Thread {
  const isSource = import.meta.url.endsWith('.ts')
  const entry = isSource ? new URL('thread.ts', import.meta.url) : builtFile('main/thread.cjs')
  const workerData: ThreadStart = { module: kernelModule(), memory: createMemory() }
  const thread: Thread = {
    worker: new Worker(entry, { workerData, resourceLimits }),
    memory: workerData.memory,
  }
  const die = (cause: string): void => {
    idle.delete(thread)
    thread.onDeath?.(cause)
  }
  thread.worker
    .on('message', (message: FromThread) => thread.onMessage?.(message))
    .on('error', (error: Error) => die(error.message))
    .on('exit', (code) => die(`exit code ${code}`))
  return thread
}

export function send({ worker }: Thread, message: ToThread): void {
  worker.postMessage(message)
}

export function takeThreads(count: number): Thread[] {
  const warm = [...idle]
  return Array.from({ length: count }, (_, i) => {
    const thread = warm.at(i) ?? startThread()
    idle.delete(thread)
    thread.worker.ref()
    return thread
  })
}

/** For threads that have nothing left to do. They sleep, and do not keep the process alive. */
export function returnThreads(threads: Thread[]): void {
  // Growing by nothing brings this thread's idea of the size up to date.
  if (threads.some(({ memory }) => memory.grow(0) * 65_536 > KEPT_MEMORY_BYTES)) return endThreads(threads)
  for (const thread of threads) {
    thread.onMessage = thread.onDeath = undefined
    send(thread, { kind: 'rest' })
    thread.worker.unref()
    idle.add(thread)
  }
}

export function endThreads(threads: Thread[]): void {
  for (const thread of threads) {
    thread.onMessage = thread.onDeath = undefined
    void thread.worker.terminate()
  }
}
