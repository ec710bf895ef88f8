<script setup lang="ts">
import { ChevronRight } from '@lucide/vue'
import { NCard } from 'naive-ui'
import { shallowRef } from 'vue'

defineProps<{ title: string; hint: string }>()

const isOpen = shallowRef(false)
</script>

<template>
  <NCard size="small">
    <details @toggle="isOpen = $event.newState === 'open'">
      <summary>
        <ChevronRight :size="16" />
        <h2>{{ title }}</h2>
        <span class="muted cut">{{ hint }}</span>
      </summary>
      <div v-if="isOpen" class="content"><slot /></div>
    </details>
  </NCard>
</template>

<style scoped>
summary {
  display: flex;
  align-items: center;
  gap: 8px;
  cursor: pointer;
}

h2 {
  flex: none;
  font-size: 15px;
}

[open] > summary svg {
  rotate: 90deg;
}

.content {
  margin-top: 12px;
}
</style>
