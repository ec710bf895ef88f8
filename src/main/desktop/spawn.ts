import { utilityProcess } from 'electron'
import type { Spawn } from '#main/services/jobs.ts'

export function spawnUtilityProcess(entry: string): Spawn {
  return ({ onMessage, onExit }) => {
    const child = utilityProcess.fork(entry, [], { serviceName: 'GWO-ELM job' })
    child.on('message', onMessage)
    child.on('exit', (status) => onExit(`exit status ${status}`))
    return {
      send: (message) => child.postMessage(message),
      // Until it has spawned, there is no process to kill.
      kill: () => void (child.kill() || child.once('spawn', () => child.kill())),
    }
  }
}
