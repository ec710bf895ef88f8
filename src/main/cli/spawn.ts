import { Worker } from 'node:worker_threads'
import type { Spawn } from '#main/services/jobs.ts'

export function spawnWorker(entry: URL): Spawn {
  return ({ onMessage, onExit }) => {
    const worker = new Worker(entry)
    let crash: string | undefined
    worker.on('message', onMessage)
    worker.on('error', (error: Error) => (crash = error.message))
    worker.on('exit', (status) => onExit(crash ?? `exit status ${status}`))
    return { send: (message) => worker.postMessage(message), kill: () => void worker.terminate() }
  }
}
