import { nothing, takes } from './define.ts'
import { chosenFile } from './files.ts'

export const BACKUP_EXTENSION = 'gwoelm'

export const workspaceCalls = {
  'workspace.bytes': takes(nothing).returns<number>(),
  'workspace.backUp': takes(chosenFile).returns(),
}
