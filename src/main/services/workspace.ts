import envPaths from 'env-paths'
import { existsSync, mkdirSync, statSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { copyDatabase, openBackup } from '#main/store/backups.ts'
import { databaseBytes, openDatabase, type Database } from '#main/store/database.ts'
import { eraseDeleted } from '#main/store/deletions.ts'
import { becomeOwner, recoverAbandonedWork } from '#main/store/owners.ts'
import type { workspaceCalls } from '#shared/contract/workspace.ts'
import { AppError } from '#shared/errors.ts'
import { explainFileError } from '#shared/file-errors.ts'
import { fileMessages } from '#shared/locales/files.ts'
import { workspaceMessages } from '#shared/locales/workspace.ts'
import type { Handlers } from './dispatch.ts'
import { writeWhole } from './files.ts'

/** The time that erasing may take at once: too little to notice, and more when nobody is waiting. */
const ERASING_MS = { whileOpen: 8, onClose: 2000 }

export interface Workspace {
  db: Database
  /** This process's name on the work that it has not finished. */
  owner: string
  /** Takes a moment to clear up after dead processes and deletions. */
  tidy(idle: boolean): void
  close(): void
}

/** The folder that the user named, else the one in the environment, else the user's data folder. */
export function workspaceFolder(named?: string): string {
  return resolve(named || process.env.GWO_ELM_WORKSPACE || envPaths('gwo-elm-studio', { suffix: '' }).data)
}

export function databasePath(folder: string): string {
  return join(folder, 'workspace.sqlite')
}

export function openWorkspace(folder: string): Workspace {
  makeFolder(folder)
  const db = openDatabase(databasePath(folder))
  try {
    recoverAbandonedWork(db, folder)
    const { name: owner, release } = becomeOwner(folder)
    return {
      db,
      owner,
      tidy(idle) {
        recoverAbandonedWork(db, folder, idle ? owner : undefined)
        eraseDeleted(db, ERASING_MS.whileOpen)
      },
      close() {
        try {
          eraseDeleted(db, ERASING_MS.onClose, owner)
        } catch {
          // Whatever stopped it, such as a full disk, must not stop the closing: the next process erases it.
        }
        db.close()
        release()
      },
    }
  } catch (error) {
    db.close()
    throw explainFileError(error, folder)
  }
}

/** Makes a new workspace from a backup. It never touches one that exists. */
export async function restoreWorkspace(backupPath: string, folder: string): Promise<void> {
  if (!existsSync(backupPath)) throw new AppError(fileMessages.fileMissing({ path: backupPath }))
  const path = databasePath(folder)
  // A log left by an earlier database would be replayed into the restored one.
  if (existsSync(path) || existsSync(`${path}-wal`))
    throw new AppError(workspaceMessages.folderHasWorkspace({ path: folder }))
  const backup = openBackup(backupPath)
  try {
    makeFolder(folder)
    await writeWhole(path, 'create', (draft) => copyDatabase(backup, draft))
  } finally {
    backup.close()
  }
}

function makeFolder(path: string): void {
  try {
    if (statSync(path, { throwIfNoEntry: false })?.isFile())
      throw new AppError(workspaceMessages.workspaceIsNotAFolder({ path }))
    mkdirSync(path, { recursive: true })
  } catch (error) {
    throw explainFileError(error, path)
  }
}

export const workspaceHandlers: Handlers<typeof workspaceCalls> = {
  'workspace.bytes': (_, { workspace }) => databaseBytes(workspace.db),
  'workspace.backUp': (file, { workspace, files }) =>
    files.fill(file, (draft) => copyDatabase(workspace.db, draft)),
}
