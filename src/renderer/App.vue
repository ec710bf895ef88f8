<script setup lang="ts">
import { darkTheme, enUS, NConfigProvider, NDialogProvider, NMessageProvider, zhCN } from 'naive-ui'
import { computed, watchEffect } from 'vue'
import { RouterView } from 'vue-router'
import { isDark, language } from './appearance.ts'
import FileDrop from './components/FileDrop.vue'
import ImportHost from './components/import/ImportHost.vue'
import SideBar from './components/SideBar.vue'
import { kitTheme, PALETTES } from './theme.ts'

const palette = computed(() => (isDark.value ? PALETTES.dark : PALETTES.light))

watchEffect(() => {
  for (const [name, colour] of Object.entries(palette.value))
    document.documentElement.style.setProperty(`--${name}`, colour)
})
</script>

<template>
  <NConfigProvider
    class="shell"
    :theme="isDark ? darkTheme : null"
    :theme-overrides="kitTheme(palette)"
    :locale="language === 'zh' ? zhCN : enUS"
  >
    <NMessageProvider placement="bottom">
      <NDialogProvider>
        <SideBar />
        <RouterView v-slot="{ Component, route }">
          <main :key="route.path"><component :is="Component" /></main>
        </RouterView>
        <FileDrop />
        <ImportHost />
      </NDialogProvider>
    </NMessageProvider>
  </NConfigProvider>
</template>

<style scoped>
.shell {
  display: flex;
  height: 100vh;
}

main {
  flex: 1;
  min-width: 0;
  overflow-y: auto;
}
</style>
