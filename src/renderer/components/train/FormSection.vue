<script setup lang="ts">
import { NCard } from 'naive-ui'

defineProps<{ title: string }>()
</script>

<template>
  <NCard size="small" role="group" :aria-label="title">
    <div class="section">
      <h2>{{ title }}</h2>
      <div class="stack"><slot /></div>
    </div>
  </NCard>
</template>

<style scoped>
.section {
  display: grid;
  grid-template-columns: 92px minmax(0, 1fr);
  gap: 12px;
  padding: 2px 0;
}

h2 {
  font-size: 15px;
}

.stack {
  gap: 12px;
}
</style>
