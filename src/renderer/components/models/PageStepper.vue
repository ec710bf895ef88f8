<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue'
import { NButton } from 'naive-ui'
import { watchEffect } from 'vue'
import { t } from '#renderer/appearance.ts'
import { listText } from '#shared/locales/model-pages.ts'

const { total, size } = defineProps<{ total: number; size: number }>()
const offset = defineModel<number>({ required: true })

watchEffect(() => {
  if (offset.value > 0 && offset.value >= total) offset.value = 0
})
</script>

<template>
  <div v-if="total > size" class="row stepper">
    <span class="muted">{{ t(listText.place(offset + 1, Math.min(total, offset + size), total)) }}</span>
    <NButton size="small" :disabled="offset === 0" :aria-label="t(listText.previous)" @click="offset -= size">
      <ChevronLeft :size="16" />
    </NButton>
    <NButton
      size="small"
      :disabled="offset + size >= total"
      :aria-label="t(listText.next)"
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
