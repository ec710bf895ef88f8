<script setup lang="ts">
import { isDark, language, t } from '#renderer/appearance.ts'
import { methodLook } from '#renderer/charts/style.ts'
import { methodNames } from '#shared/locales/methods.ts'
import type { Method } from '#shared/settings.ts'

defineProps<{ method: Method }>()
</script>

<template>
  <span class="method">
    <i :style="{ background: methodLook(method, { theme: isDark ? 'dark' : 'light', language }).colour }" />{{
      t(methodNames[method])
    }}
  </span>
</template>

<style scoped>
.method {
  white-space: nowrap;
}

i {
  display: inline-block;
  width: 8px;
  height: 8px;
  margin: 0 7px 1px 0;
  border-radius: 50%;
}
</style>
