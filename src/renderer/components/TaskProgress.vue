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

/* Not animated: without a graphics card, every frame is taken from the work that is being waited for. */
progress {
  width: 100%;
  height: 6px;
  overflow: hidden;
  border-radius: 3px;
  appearance: none;
}

progress::-webkit-progress-bar {
  background: var(--border);
}

progress::-webkit-progress-value {
  background: var(--accent);
}
</style>
