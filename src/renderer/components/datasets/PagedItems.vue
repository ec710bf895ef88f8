<script setup lang="ts" generic="Item">
import { ChevronLeft, ChevronRight } from '@lucide/vue'
import { NButton } from 'naive-ui'
import { computed, shallowRef, watch } from 'vue'
import { t } from '#renderer/appearance.ts'
import { datasetText } from '#shared/locales/datasets.ts'

const { items, size } = defineProps<{ items: Item[]; size: number }>()
defineSlots<{ default(props: { page: Item[] }): unknown }>()

const start = shallowRef(0)
const page = computed(() => items.slice(start.value, start.value + size))
watch(
  () => items.length,
  () => (start.value = 0),
)
</script>

<template>
  <slot :page="page" />
  <div v-if="items.length > size" class="row pager">
    <span class="muted">{{ t(datasetText.stretch(start + 1, start + page.length, items.length)) }}</span>
    <NButton
      size="small"
      :disabled="start === 0"
      :aria-label="t(datasetText.previous)"
      @click="start -= size"
    >
      <ChevronLeft :size="16" />
    </NButton>
    <NButton
      size="small"
      :disabled="start + size >= items.length"
      :aria-label="t(datasetText.next)"
      @click="start += size"
    >
      <ChevronRight :size="16" />
    </NButton>
  </div>
</template>

<style scoped>
.pager {
  justify-content: end;
}
</style>
