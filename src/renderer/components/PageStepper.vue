<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue'
import { NButton } from 'naive-ui'
import { watchEffect } from 'vue'
import { t } from '#renderer/appearance.ts'
import { shellText } from '#shared/locales/shell.ts'

const { total, size } = defineProps<{ total: number; size: number }>()
const offset = defineModel<number>({ required: true })

watchEffect(() => {
  if (offset.value > 0 && offset.value >= total) offset.value = 0
})
</script>

<template>
  <div v-if="total > size" class="row stepper">
    <span class="muted">{{ t(shellText.stretch(offset + 1, Math.min(total, offset + size), total)) }}</span>
    <NButton
      size="small"
      :disabled="offset === 0"
      :aria-label="t(shellText.previousPage)"
      @click="offset -= size"
    >
      <ChevronLeft :size="16" />
    </NButton>
    <NButton
      size="small"
      :disabled="offset + size >= total"
      :aria-label="t(shellText.nextPage)"
      @click="offset += size"
    >
      <ChevronRight :size="16" />
    </NButton>
  </div>
</template>

<style scoped>
.stepper {
  flex-wrap: nowrap;
  justify-content: flex-end;
  margin-left: auto;
  white-space: nowrap;
}
</style>
