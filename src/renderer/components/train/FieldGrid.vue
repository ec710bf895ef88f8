<script setup lang="ts">
const { columns = 2 } = defineProps<{ columns?: number }>()
</script>

<template>
  <div class="fields" :style="{ gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))` }"><slot /></div>
</template>

<style scoped>
.fields {
  display: grid;
  gap: 12px 20px;
}
</style>
