// The system's file dialogs. Each gives undefined when the user closes it.
import { dialog, type BrowserWindow } from 'electron'
import { BACKUP_EXTENSION } from '#shared/contract/workspace.ts'
import { fileText } from '#shared/locales/files.ts'
import { workspaceText } from '#shared/locales/workspace.ts'
import type { Text } from '#shared/text.ts'
import { t } from './preferences.ts'

const OPEN_FILTERS = {
  table: { name: fileText.tables, extensions: ['csv', 'tsv', 'txt', 'dat', 'data', 'xlsx', 'xls', 'mat'] },
  model: { name: fileText.models, extensions: ['json'] },
  backup: { name: workspaceText.backups, extensions: [BACKUP_EXTENSION] },
}

export async function askFileToOpen(
  window: BrowserWindow,
  kind: keyof typeof OPEN_FILTERS,
): Promise<string | undefined> {
  const { name, extensions } = OPEN_FILTERS[kind]
  const filters = [
    { name: t(name), extensions },
    { name: t(fileText.allFiles), extensions: ['*'] },
  ]
  return (await dialog.showOpenDialog(window, { properties: ['openFile'], filters })).filePaths.at(0)
}

export async function askFileToSave(
  window: BrowserWindow,
  name: string,
  extension: string,
): Promise<string | undefined> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: `${name.replace(/[\\/:*?"<>|\p{Cc}]/gu, '_')}.${extension}`,
    filters: [{ name: extension.toUpperCase(), extensions: [extension] }],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  })
  return canceled ? undefined : filePath
}

export async function askFolder(window: BrowserWindow, prompt: Text): Promise<string | undefined> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    title: t(prompt),
    message: t(prompt),
    properties: ['openDirectory', 'createDirectory'],
  })
  return filePaths.at(0)
}
