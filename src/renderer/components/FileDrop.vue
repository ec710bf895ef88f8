<script setup lang="ts">
import { useDropZone } from '@vueuse/core'
import { chooseDropped } from '#renderer/api.ts'
import { t } from '#renderer/appearance.ts'
import { openDropped } from '#renderer/composables/use-dropped-file.ts'
import { shellText } from '#shared/locales/shell.ts'

const { isOverDropZone } = useDropZone(document, {
  dataTypes: (types) => types.length > 0,
  preventDefaultForUnhandled: true,
  async onDrop(files) {
    const file = files?.[0] && (await chooseDropped(files[0]))
    if (file) openDropped(file)
  },
})
</script>

<template>
  <div v-if="isOverDropZone" class="veil">{{ t(shellText.dropHere) }}</div>
</template>

<style scoped>
.veil {
  position: fixed;
  inset: 10px;
  z-index: 9000;
  display: grid;
  place-items: center;
  border: 2px dashed var(--accent);
  border-radius: 14px;
  background: color-mix(in srgb, var(--accentSoft) 90%, transparent);
  color: var(--accent);
  font-size: 20px;
  pointer-events: none;
}
</style>
