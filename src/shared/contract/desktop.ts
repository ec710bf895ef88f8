import * as z from 'zod/mini'
import { LANGUAGES, type Language } from '../text.ts'
import { nothing, takes } from './define.ts'
import { chosenFile, type ChosenFile } from './files.ts'

export const appearanceSchema = z.object({
  language: z.enum(['system', ...LANGUAGES]),
  theme: z.enum(['system', 'light', 'dark']),
})
export type Appearance = z.infer<typeof appearanceSchema>

/** The calls that need Electron, and that only the window can make. */
export const desktopCalls = {
  'workspaces.list': takes(nothing).returns<{ current: string; others: string[] }>(),
  /** Takes a place in `others`; with none, asks for a folder. The page reloads if the switch is made. */
  'workspaces.switch': takes(z.optional(z.int().check(z.minimum(0)))).returns(),
  /** Asks for a backup and a folder, restores the one into the other, and switches to it. */
  'workspaces.restore': takes(nothing).returns(),
  'workspaces.showFolder': takes(nothing).returns(),
  'appearance.get': takes(nothing).returns<Appearance & { systemLanguage: Language }>(),
  'appearance.set': takes(appearanceSchema).returns(),
  'reports.savePdf': takes(z.object({ file: chosenFile, html: z.string() })).returns(),
  /** Takes a PNG. */
  'clipboard.writeImage': takes(z.instanceof(Uint8Array)).returns(),
  /** Both answer null when the user closes the dialog. */
  'dialogs.open': takes(z.enum(['table', 'model'])).returns<ChosenFile | null>(),
  'dialogs.save': takes(
    z.object({ name: z.string(), extension: z.string().check(z.regex(/^\w+$/)) }),
  ).returns<ChosenFile | null>(),
}
