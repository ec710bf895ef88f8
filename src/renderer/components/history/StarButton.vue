<script setup lang="ts">
import { Star } from '@lucide/vue'
import { t } from '#renderer/appearance.ts'
import { historyText } from '#shared/locales/history.ts'

defineProps<{ starred: boolean }>()
</script>

<template>
  <button class="icon-button" :aria-pressed="starred" :aria-label="t(historyText.star)">
    <Star :size="16" />
  </button>
</template>

<style scoped>
[aria-pressed='true'] svg {
  fill: #f0b429;
  stroke: #d99a00;
}
</style>
