<script setup lang="ts">
import { Languages, SunMoon } from '@lucide/vue'
import { appearance, changeAppearance, t } from '#renderer/appearance.ts'
import { languageNames, shellText } from '#shared/locales/shell.ts'
import { LANGUAGES } from '#shared/text.ts'

const THEMES = ['system', 'light', 'dark'] as const

function choose(setting: 'language' | 'theme', { target }: Event): void {
  void changeAppearance({ [setting]: (target as HTMLSelectElement).value })
}
</script>

<template>
  <div>
    <div class="menu">
      <Languages :size="16" />
      <select
        :value="appearance.language"
        :aria-label="t(shellText.language)"
        @change="choose('language', $event)"
      >
        <option value="system">{{ t(shellText.systemLanguage) }}</option>
        <option v-for="code in LANGUAGES" :key="code" :value="code">{{ languageNames[code] }}</option>
      </select>
    </div>
    <div class="menu">
      <SunMoon :size="16" />
      <select :value="appearance.theme" :aria-label="t(shellText.theme)" @change="choose('theme', $event)">
        <option v-for="theme in THEMES" :key="theme" :value="theme">{{ t(shellText[theme]) }}</option>
      </select>
    </div>
  </div>
</template>

<style scoped>
.menu {
  display: flex;
  align-items: center;
  gap: 6px;
  padding: 2px 0 2px 11px;
  color: var(--muted);
}

select {
  flex: 1;
  min-width: 0;
  padding: 4px 2px;
  border: 0;
  background: var(--surface);
  color: inherit;
  font: inherit;
  font-size: 13px;
}
</style>
