// The entry of the window's main process.
import { app, Menu } from 'electron'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { connectPage } from '#main/desktop/ipc.ts'
import { lockDown } from '#main/desktop/lockdown.ts'
import { declarePageScheme, servePage } from '#main/desktop/page-origin.ts'
import { applyTheme } from '#main/desktop/preferences.ts'
import { spawnUtilityProcess } from '#main/desktop/spawn.ts'
import { openWindow } from '#main/desktop/window.ts'
import { openStudio } from '#main/services/studio.ts'
import { workspaceFolder } from '#main/services/workspace.ts'

/** How often to look for what the command line has written. */
const REFRESH_MS = 500

const built = (path: string): string => join(import.meta.dirname, '..', path)

function start(): void {
  const { workspace } = parseArgs({ options: { workspace: { type: 'string' } }, strict: false }).values
  const folder = workspaceFolder(typeof workspace === 'string' ? workspace : undefined)
  const studio = openStudio(folder, spawnUtilityProcess(built('main/job.js')))
  lockDown()
  applyTheme()
  servePage(built('renderer'))
  const window = openWindow(built('preload/preload.cjs'))
  connectPage({ window, studio })
  window.webContents.once('did-finish-load', studio.warmUp)

  const refreshing = setInterval(studio.refresh, REFRESH_MS)
  app.once('will-quit', (event) => {
    event.preventDefault()
    clearInterval(refreshing)
    void studio.close().finally(() => app.exit())
  })
}

Menu.setApplicationMenu(null)
declarePageScheme()
void app.whenReady().then(start)
