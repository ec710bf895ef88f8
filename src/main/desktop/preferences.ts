import { app, nativeTheme } from 'electron'
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import * as z from 'zod/mini'
import { appearanceSchema } from '#shared/contract/desktop.ts'
import type { Language, Text } from '#shared/text.ts'
import { log } from './log.ts'

const preferencesSchema = z.object({
  appearance: z.catch(appearanceSchema, { language: 'system', theme: 'system' }),
  /** Folders, the one last switched to first. */
  workspaces: z.catch(z.array(z.string()), []),
  window: z.catch(
    z.nullable(
      z.object({
        bounds: z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int() }),
        maximized: z.boolean(),
      }),
    ),
    null,
  ),
})
type Preferences = z.infer<typeof preferencesSchema>

const preferencesPath = (): string => join(app.getPath('userData'), 'studio-preferences.json')

/** A missing or damaged file gives the defaults: it holds nothing that is hard to choose again. */
export function readPreferences(): Preferences {
  try {
    return preferencesSchema.parse(JSON.parse(readFileSync(preferencesPath(), 'utf8')))
  } catch {
    return preferencesSchema.parse({})
  }
}

/** A full disk must not keep the window from closing, so a failure is only logged. */
export function savePreferences(changes: Partial<Preferences>): void {
  const path = preferencesPath()
  try {
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(`${path}.tmp`, JSON.stringify({ ...readPreferences(), ...changes }))
    renameSync(`${path}.tmp`, path)
  } catch (error) {
    log.warn('The preferences were not saved', error)
  }
}

/** The page follows this through `prefers-color-scheme`. */
export function applyTheme(): void {
  nativeTheme.themeSource = readPreferences().appearance.theme
}

export function systemLanguage(): Language {
  return app.getPreferredSystemLanguages()[0]?.startsWith('zh') ? 'zh' : 'en'
}

export function t(text: Text): string {
  const { language } = readPreferences().appearance
  return text[language === 'system' ? systemLanguage() : language]
}
