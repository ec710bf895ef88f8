<script setup lang="ts">
import { Box, ChartColumn, FolderCog, History, Play, Table2 } from '@lucide/vue'
import { RouterLink, useRoute } from 'vue-router'
import { t } from '#renderer/appearance.ts'
import { APP_NAME } from '#shared/about.ts'
import { shellText } from '#shared/locales/shell.ts'
import { PAGES } from '#shared/pages.ts'
import icon from '../../../resources/icon.svg'
import AppearanceMenus from './AppearanceMenus.vue'
import TrainingStatus from './TrainingStatus.vue'

const ICONS = {
  datasets: Table2,
  train: Play,
  runs: History,
  compare: ChartColumn,
  models: Box,
  workspace: FolderCog,
}

const route = useRoute()
</script>

<template>
  <aside>
    <div class="brand"><img :src="icon" alt="" />{{ APP_NAME }}</div>
    <nav :aria-label="t(shellText.navigation)">
      <RouterLink
        v-for="page in [...PAGES, 'workspace'] as const"
        :key="page"
        :to="`/${page}`"
        :class="page"
        :aria-current="route.path.startsWith(`/${page}`) ? 'page' : undefined"
      >
        <component :is="ICONS[page]" :size="18" />{{ t(shellText[page]) }}
      </RouterLink>
    </nav>
    <TrainingStatus />
    <AppearanceMenus />
  </aside>
</template>

<style scoped>
aside {
  display: flex;
  flex: 0 0 196px;
  flex-direction: column;
  gap: 12px;
  min-width: 0;
  padding: 18px 12px 14px;
  border-right: 1px solid var(--border);
  background: var(--surface);
  user-select: none;
}

.brand {
  display: flex;
  align-items: center;
  gap: 9px;
  padding: 4px 4px 8px;
  font-weight: 600;
  white-space: nowrap;
}

.brand img {
  width: 28px;
}

nav {
  display: flex;
  flex: 1;
  flex-direction: column;
}

.workspace {
  margin-top: auto;
}

nav a {
  display: flex;
  align-items: center;
  gap: 10px;
  margin-bottom: 2px;
  padding: 8px 10px;
  border-radius: 6px;
  color: var(--text);
}

nav a:hover {
  background: var(--page);
}

nav a[aria-current] {
  background: var(--accentSoft);
  color: var(--accent);
  font-weight: 600;
}
</style>
