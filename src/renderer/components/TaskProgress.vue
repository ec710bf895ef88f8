<script setup lang="ts">
import { NProgress } from 'naive-ui'

defineProps<{ label: string; fraction: number }>()
</script>

<template>
  <div class="task" role="status">
    <span class="muted">{{ label }}</span>
    <NProgress processing :percentage="Math.round(100 * fraction)" :show-indicator="false" :height="6" />
  </div>
</template>

<style scoped>
.task {
  display: grid;
  gap: 6px;
  width: min(320px, 100%);
  margin: auto;
  text-align: center;
}
</style>
