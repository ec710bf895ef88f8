<script setup lang="ts">
defineProps<{ label: string; fraction: number }>()
</script>

<template>
  <label class="task">
    <span class="muted">{{ label }}</span>
    <progress :value="fraction" />
  </label>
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
