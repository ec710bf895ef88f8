<script setup lang="ts">
defineProps<{ note: string }>()
</script>

<template>
  <p v-if="note">{{ note }}</p>
</template>

<style scoped>
p {
  max-height: 10em;
  margin: 0;
  padding-left: 12px;
  overflow: auto;
  border-left: 3px solid var(--border);
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}
</style>
