import { app, dialog, Menu, shell, type MenuItemConstructorOptions as Item } from 'electron'
import { APP_NAME, APP_VERSION } from '#shared/about.ts'
import { desktopText, menuText } from '#shared/locales/desktop.ts'
import { shellText } from '#shared/locales/shell.ts'
import { PAGES } from '#shared/pages.ts'
import type { Text } from '#shared/text.ts'
import type { Desktop } from './desktop.ts'
import { askFileToOpen } from './dialogs.ts'
import { logPath } from './log.ts'
import { t } from './preferences.ts'

const separator: Item = { type: 'separator' }

/** Builds the native menu, in the window's language. */
export function showMenu(desktop: Desktop): void {
  // Headless Chromium crashes on a menu bar.
  if (app.commandLine.getSwitchValue('ozone-platform') === 'headless') return

  const standard = (role: Item['role'] & keyof typeof menuText, accelerator?: string): Item => ({
    role,
    label: t(menuText[role]),
    ...(accelerator && { accelerator }),
  })
  const page = (name: string, label: Text, key: string | number): Item => ({
    label: t(label),
    accelerator: `CmdOrCtrl+${key}`,
    click: () => desktop.send({ type: 'navigate', path: `/${name}` }),
  })
  const macOnly = (role: Item['role']): Item[] => (process.platform === 'darwin' ? [{ role }] : [])

  const file = [
    { label: t(menuText.openData), accelerator: 'CmdOrCtrl+O', click: () => openData(desktop) },
    page('workspace', menuText.workspace, ','),
    separator,
    standard('quit', 'CmdOrCtrl+Q'),
  ]
  const edit = [
    standard('undo'),
    standard('redo'),
    separator,
    standard('cut'),
    standard('copy'),
    standard('paste'),
    standard('selectAll'),
  ]
  const view = [
    ...PAGES.map((name, index) => page(name, shellText[name], index + 1)),
    separator,
    standard('resetZoom'),
    standard('zoomIn', 'CmdOrCtrl+='),
    standard('zoomOut'),
    standard('togglefullscreen'),
  ]
  const help = [
    { label: t(menuText.showLog), click: () => shell.showItemInFolder(logPath()) },
    { label: t(menuText.about), click: () => showAbout(desktop) },
  ]
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...macOnly('appMenu'),
      { label: t(menuText.file), submenu: file },
      { label: t(menuText.edit), submenu: edit },
      { label: t(menuText.view), submenu: view },
      ...macOnly('windowMenu'),
      { label: t(menuText.help), submenu: help },
    ]),
  )
}

async function openData(desktop: Desktop): Promise<void> {
  const path = await askFileToOpen(desktop.window, 'table')
  if (path) desktop.send({ type: 'fileOpened', file: desktop.studio.files.choose(path, 'read') })
}

async function showAbout({ window }: Desktop): Promise<void> {
  const detail = t(desktopText.about({ version: APP_VERSION, electron: process.versions.electron }))
  await dialog.showMessageBox(window, {
    title: t(menuText.about),
    message: APP_NAME,
    detail,
    buttons: [t(shellText.close)],
  })
}
