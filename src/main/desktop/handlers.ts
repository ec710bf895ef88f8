import { shell } from 'electron'
import { existsSync } from 'node:fs'
import type { Handlers } from '#main/services/dispatch.ts'
import { databasePath, restoreWorkspace } from '#main/services/workspace.ts'
import type { desktopCalls } from '#shared/contract/desktop.ts'
import { copyImage } from './clipboard.ts'
import { workspaceText } from '#shared/locales/workspace.ts'
import type { Desktop } from './desktop.ts'
import { askFileToOpen, askFileToSave, askFolder } from './dialogs.ts'
import { showMenu } from './menu.ts'
import { printToPdf } from './pdf.ts'
import { applyTheme, readPreferences, savePreferences, systemLanguage } from './preferences.ts'

function otherWorkspaces({ studio }: Desktop): string[] {
  return readPreferences().workspaces.filter(
    (folder) => folder !== studio.folder && existsSync(databasePath(folder)),
  )
}

export const desktopHandlers: Handlers<typeof desktopCalls, Desktop> = {
  'workspaces.list': (_, desktop) => ({ current: desktop.studio.folder, others: otherWorkspaces(desktop) }),

  async 'workspaces.switch'(place, desktop) {
    const folder =
      place === undefined
        ? await askFolder(desktop.window, workspaceText.chooseFolder)
        : otherWorkspaces(desktop).at(place)
    if (folder) await desktop.switchWorkspace(folder)
  },

  async 'workspaces.restore'(_, { window, switchWorkspace }) {
    const backup = await askFileToOpen(window, 'backup')
    const folder = backup && (await askFolder(window, workspaceText.chooseRestoreFolder))
    if (!backup || !folder) return
    await restoreWorkspace(backup, folder)
    await switchWorkspace(folder)
  },

  'workspaces.showFolder': (_, { studio }) => shell.showItemInFolder(databasePath(studio.folder)),

  'appearance.get': () => ({ ...readPreferences().appearance, systemLanguage: systemLanguage() }),

  'appearance.set'(appearance, desktop) {
    savePreferences({ appearance })
    applyTheme()
    showMenu(desktop)
  },

  'clipboard.writeImage': copyImage,

  'reports.savePdf': async ({ file, html }, { studio }) => studio.files.write(file, await printToPdf(html)),

  async 'dialogs.open'(kind, { window, studio }) {
    const path = await askFileToOpen(window, kind)
    return path ? studio.files.choose(path, 'read') : null
  },

  async 'dialogs.save'({ name, extension }, { window, studio }) {
    const path = await askFileToSave(window, name, extension)
    return path ? studio.files.choose(path, 'replace') : null
  },
}
