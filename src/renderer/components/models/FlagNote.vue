<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
</script>

<template>
  <div class="note" role="status">
    <TriangleAlert :size="16" /><span><slot /></span>
  </div>
</template>

<style scoped>
.note {
  display: flex;
  gap: 8px;
  color: var(--caution);
  overflow-wrap: anywhere;
}

svg {
  flex: none;
  margin-top: 3px;
}
</style>
