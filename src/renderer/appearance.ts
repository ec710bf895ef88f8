import { usePreferredDark } from '@vueuse/core'
import { computed, shallowRef, watchEffect } from 'vue'
import type { Appearance } from '#shared/contract/desktop.ts'
import { withoutCommandLine } from '#shared/locales/phrases.ts'
import type { Language, Text } from '#shared/text.ts'
import { call } from './api.ts'

export const appearance = shallowRef<Appearance>({ language: 'system', theme: 'system' })
const systemLanguage = shallowRef<Language>('en')

export const language = computed(() =>
  appearance.value.language === 'system' ? systemLanguage.value : appearance.value.language,
)

/** The main process maps the chosen theme onto the system's preference. */
export const isDark = usePreferredDark()

/** The words in the window's language. */
export function t(text: Text): string {
  return text[language.value]
}

/** An error or a notice in the window's language, less what it says for the command line. */
export function say(message: Text): string {
  return t(withoutCommandLine(message))
}

export async function loadAppearance(): Promise<void> {
  const { systemLanguage: system, ...chosen } = await call('appearance.get')
  systemLanguage.value = system
  appearance.value = chosen
}

export function changeAppearance(changes: Partial<Appearance>): Promise<undefined> {
  appearance.value = { ...appearance.value, ...changes }
  return call('appearance.set', appearance.value)
}

// Picks the Simplified forms of shared characters, and the screen reader's voice.
watchEffect(() => (document.documentElement.lang = language.value === 'zh' ? 'zh-CN' : 'en'))
