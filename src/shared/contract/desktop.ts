import * as z from 'zod/mini'
import { LANGUAGES, type Language } from '../text.ts'
import { nothing, takes } from './define.ts'
import type { ChosenFile } from './files.ts'

export const appearanceSchema = z.object({
  language: z.enum(['system', ...LANGUAGES]),
  theme: z.enum(['system', 'light', 'dark']),
})
export type Appearance = z.infer<typeof appearanceSchema>

/** The calls that need Electron, and that only the window can make. */
export const desktopCalls = {
  'appearance.get': takes(nothing).returns<Appearance & { systemLanguage: Language }>(),
  'appearance.set': takes(appearanceSchema).returns(),
  /** Takes a PNG. */
  'clipboard.writeImage': takes(z.instanceof(Uint8Array)).returns(),
  /** Both answer null when the user closes the dialog. */
  'dialogs.open': takes(z.enum(['table', 'model'])).returns<ChosenFile | null>(),
  'dialogs.save': takes(
    z.object({ name: z.string(), extension: z.string().check(z.regex(/^\w+$/)) }),
  ).returns<ChosenFile | null>(),
}
