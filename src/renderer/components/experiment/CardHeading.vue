<script setup lang="ts">
defineProps<{ title: string; hint?: string }>()
</script>

<template>
  <div class="row">
    <h2>{{ title }}</h2>
    <span class="muted cut">{{ hint }}</span>
    <slot />
  </div>
</template>

<style scoped>
h2 {
  font-size: 15px;
}

span {
  flex: 1;
  font-size: 13px;
}
</style>
