import { dialog, type BrowserWindow } from 'electron'
import type { Spawn } from '#main/services/jobs.ts'
import { openStudio, type Studio } from '#main/services/studio.ts'
import type { WindowEvent } from '#shared/contract/index.ts'
import { desktopText } from '#shared/locales/desktop.ts'
import { log } from './log.ts'
import { readPreferences, savePreferences, t } from './preferences.ts'
import { signalTraining } from './training-signals.ts'

/** How often to look for what the command line has written. */
const REFRESH_MS = 500
const RECENT_WORKSPACES = 6

/** The window, with the workspace that it shows. */
export interface Desktop {
  window: BrowserWindow
  readonly studio: Studio
  send(event: WindowEvent): void
  /** True if nothing is training, or the user agrees to stop it. */
  mayStopTraining(): Promise<boolean>
  /** Stays where it is if the other workspace cannot be opened. */
  switchWorkspace(folder: string): Promise<void>
  close(): Promise<void>
}

export function createDesktop(window: BrowserWindow, firstFolder: string, spawn: Spawn): Desktop {
  let studio = open(firstFolder)
  let refreshFailed = false
  const refreshing = setInterval(refresh, REFRESH_MS)

  function send(event: WindowEvent): void {
    if (!window.isDestroyed()) window.webContents.send('event', event)
  }

  function open(folder: string): Studio {
    const opened = openStudio(folder, spawn)
    opened.listen(send)
    signalTraining(window, opened, send)
    return opened
  }

  /** The user hears of a broken workspace from their next action, so here it is only logged, and once. */
  function refresh(): void {
    try {
      studio.refresh()
      refreshFailed = false
    } catch (error) {
      if (!refreshFailed) log.warn('Refreshing failed', error)
      refreshFailed = true
    }
  }

  async function mayStopTraining(): Promise<boolean> {
    if (!studio.isTraining()) return true
    const { response } = await dialog.showMessageBox(window, {
      type: 'question',
      message: t(desktopText.stillTraining),
      detail: t(desktopText.finishedRunsKept),
      buttons: [t(desktopText.keepTraining), t(desktopText.stopTraining)],
      defaultId: 0,
      cancelId: 0,
    })
    return response === 1
  }

  return {
    window,
    get studio() {
      return studio
    },
    send,
    mayStopTraining,
    async switchWorkspace(folder) {
      if (folder === studio.folder || !(await mayStopTraining())) return
      const [previous, next] = [studio, open(folder)]
      await next.call('workspace.bytes')
      studio = next
      const recent = new Set([folder, previous.folder, ...readPreferences().workspaces])
      savePreferences({ workspaces: [...recent].slice(0, RECENT_WORKSPACES) })
      await previous.close()
      window.webContents.reload()
    },
    close() {
      clearInterval(refreshing)
      return studio.close()
    },
  }
}
