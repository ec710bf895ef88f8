import { readFileSync } from 'node:fs'

/** A dead process that nobody has collected yet still answers signals, so Linux's own word comes first. */
export function isAlive(pid) {
  try {
    if (process.platform === 'linux') return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'))
    return process.kill(pid, 0)
  } catch {
    return false
  }
}
