import { dialog, type BrowserWindow } from 'electron'
import type { Handlers } from '#main/services/dispatch.ts'
import type { Studio } from '#main/services/studio.ts'
import type { desktopCalls } from '#shared/contract/desktop.ts'
import { fileText } from '#shared/locales/files.ts'
import { copyImage } from './clipboard.ts'
import { applyTheme, readPreferences, savePreferences, systemLanguage, t } from './preferences.ts'

export interface Desktop {
  window: BrowserWindow
  studio: Studio
}

const OPEN_FILTERS = {
  table: { name: fileText.tables, extensions: ['csv', 'tsv', 'txt', 'dat', 'data', 'xlsx', 'xls', 'mat'] },
  model: { name: fileText.models, extensions: ['json'] },
}

export const desktopHandlers: Handlers<typeof desktopCalls, Desktop> = {
  'appearance.get': () => ({ ...readPreferences().appearance, systemLanguage: systemLanguage() }),

  'appearance.set'(appearance) {
    savePreferences({ appearance })
    applyTheme()
  },

  'clipboard.writeImage': copyImage,

  async 'dialogs.open'(kind, { window, studio }) {
    const { name, extensions } = OPEN_FILTERS[kind]
    const filters = [
      { name: t(name), extensions },
      { name: t(fileText.allFiles), extensions: ['*'] },
    ]
    const { canceled, filePaths } = await dialog.showOpenDialog(window, { properties: ['openFile'], filters })
    return canceled ? null : studio.files.choose(filePaths[0], 'read')
  },

  async 'dialogs.save'({ name, extension }, { window, studio }) {
    const { canceled, filePath } = await dialog.showSaveDialog(window, {
      defaultPath: `${name.replace(/[\\/:*?"<>|\p{Cc}]/gu, '_')}.${extension}`,
      filters: [{ name: extension.toUpperCase(), extensions: [extension] }],
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    })
    return canceled ? null : studio.files.choose(filePath, 'replace')
  },
}
