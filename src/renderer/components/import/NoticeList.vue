<script setup lang="ts">
import { Info } from '@lucide/vue'
import { say } from '#renderer/appearance.ts'
import type { Message } from '#shared/text.ts'

defineProps<{ notices: Message[] }>()
</script>

<template>
  <ul v-if="notices.length > 0">
    <li v-for="(notice, index) in notices" :key="index">
      <Info :size="15" class="muted" />{{ say(notice) }}
    </li>
  </ul>
</template>

<style scoped>
ul {
  flex: none;
  max-height: 112px;
  margin: 0;
  padding: 0;
  overflow-y: auto;
  font-size: 13px;
}

li {
  display: flex;
  gap: 8px;
  padding: 1px 0;
  overflow-wrap: anywhere;
}

svg {
  flex: none;
  margin-top: 3px;
}
</style>
