// The entry of the window's main process.
import { app, dialog, Menu, type BrowserWindow } from 'electron'
import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { createDesktop, type Desktop } from '#main/desktop/desktop.ts'
import { connectPage } from '#main/desktop/ipc.ts'
import { lockDown } from '#main/desktop/lockdown.ts'
import { log } from '#main/desktop/log.ts'
import { showMenu } from '#main/desktop/menu.ts'
import { declarePageScheme, servePage } from '#main/desktop/page-origin.ts'
import { applyTheme, readPreferences, t } from '#main/desktop/preferences.ts'
import { spawnUtilityProcess } from '#main/desktop/spawn.ts'
import { bringToFront, openWindow } from '#main/desktop/window.ts'
import { databasePath, workspaceFolder } from '#main/services/workspace.ts'
import { APP_VERSION } from '#shared/about.ts'
import { desktopText } from '#shared/locales/desktop.ts'

const built = (path: string): string => join(import.meta.dirname, '..', path)

function namedWorkspace(): string | undefined {
  const { workspace } = parseArgs({ options: { workspace: { type: 'string' } }, strict: false }).values
  const named = typeof workspace === 'string' ? workspace : process.env.GWO_ELM_WORKSPACE
  return named ? resolve(named) : undefined
}

/** One that has gone may be on a drive that is unplugged, so it stays remembered, and no empty one takes its place. */
function rememberedWorkspace(window: BrowserWindow): string | undefined {
  const folder = readPreferences().workspaces.at(0)
  if (!folder || existsSync(databasePath(folder))) return folder
  window.webContents.once('did-finish-load', () => {
    const words = {
      message: t(desktopText.workspaceGone(folder)),
      detail: t(desktopText.usingDefaultWorkspace),
    }
    void dialog.showMessageBox(window, { type: 'warning', ...words })
  })
  return undefined
}

function start(): void {
  applyTheme()
  servePage(built('renderer'))
  const window = openWindow({ preload: built('preload/preload.cjs'), icon: built('../resources/icon.png') })
  const folder = workspaceFolder(namedWorkspace() ?? rememberedWorkspace(window))
  const desktop = createDesktop(window, folder, spawnUtilityProcess(built('main/job.cjs')))
  connectPage(desktop)
  showMenu(desktop)
  closeSafely(desktop)
  window.webContents.on('did-finish-load', () => desktop.studio.warmUp())
  app.on('second-instance', (_event, _argv, _cwd, launch) => {
    bringToFront(window)
    const { workspace } = launch as { workspace?: string }
    if (workspace) desktop.switchWorkspace(workspace).catch(log.warn)
  })
  log.info(`Started ${APP_VERSION} on Electron ${process.versions.electron}, in ${folder}`)
}

/** Every way of quitting closes the window first. */
function closeSafely({ window, mayStopTraining, close }: Desktop): void {
  window.on('close', async (event) => {
    event.preventDefault()
    if (await mayStopTraining()) await close().finally(() => app.exit())
  })
}

if (app.requestSingleInstanceLock({ workspace: namedWorkspace() })) {
  process.on('uncaughtExceptionMonitor', (error) => log.error(error))
  process.on('unhandledRejection', (error) => log.error(error))
  // Spares building Electron's default menu.
  Menu.setApplicationMenu(null)
  lockDown()
  declarePageScheme()
  void app.whenReady().then(start)
} else {
  app.exit()
}
