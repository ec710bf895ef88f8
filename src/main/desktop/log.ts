import { app } from 'electron'
import logger from 'electron-log/node'
import { join } from 'node:path'

export function logPath(): string {
  return join(app.getPath('userData'), 'logs', 'studio.log')
}

logger.transports.file.resolvePathFn = logPath
logger.transports.console.level = 'error'

/** Holds starts, failures and crashes, and rotates at 1 MB. */
export const log = logger
