import envPaths from 'env-paths'
import { mkdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { openDatabase, type Database } from '#main/store/database.ts'
import { eraseDeleted } from '#main/store/deletions.ts'
import { becomeOwner, recoverAbandonedWork } from '#main/store/owners.ts'
import { explainFileError } from '#shared/file-errors.ts'

/** The time that erasing may take at once: too little to notice, and more when nobody is waiting. */
const ERASING_MS = { whileOpen: 20, onClose: 2000 }

export interface Workspace {
  db: Database
  /** This process's name on the work that it has not finished. */
  owner: string
  /** Takes a moment to clear up after dead processes and deletions. */
  tidy(): void
  close(): void
}

/** The folder that the user named, else the one in the environment, else the user's data folder. */
export function workspaceFolder(named?: string): string {
  return resolve(named || process.env.GWO_ELM_WORKSPACE || envPaths('gwo-elm-studio', { suffix: '' }).data)
}

export function openWorkspace(folder: string): Workspace {
  try {
    mkdirSync(folder, { recursive: true })
  } catch (error) {
    throw explainFileError(error, folder)
  }
  const db = openDatabase(join(folder, 'workspace.sqlite'))
  const owner = becomeOwner(folder)
  recoverAbandonedWork(db, folder)
  return {
    db,
    owner: owner.name,
    tidy() {
      recoverAbandonedWork(db, folder)
      eraseDeleted(db, ERASING_MS.whileOpen)
    },
    close() {
      try {
        eraseDeleted(db, ERASING_MS.onClose, owner.name)
      } finally {
        db.close()
        owner.release()
      }
    },
  }
}
