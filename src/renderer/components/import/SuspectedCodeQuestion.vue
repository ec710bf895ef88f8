<script setup lang="ts">
import { NButton } from 'naive-ui'
import { computed } from 'vue'
import { t } from '#renderer/appearance.ts'
import { importText } from '#shared/locales/importing.ts'
import type { SuspectedCode } from '#shared/reading.ts'

const { code } = defineProps<{ code: SuspectedCode }>()
defineEmits<{ confirm: []; dismiss: [] }>()

const words = computed(() => importText.suspectedCode(code))
</script>

<template>
  <div class="question row" role="group" :aria-label="t(words.question)">
    <div class="words">
      <b>{{ t(words.question) }}</b>
      <div class="reason" :title="t(words.reason)">{{ t(words.reason) }}</div>
    </div>
    <NButton size="small" type="primary" @click="$emit('confirm')">{{ t(importText.isMissing) }}</NButton>
    <NButton size="small" secondary @click="$emit('dismiss')">{{ t(importText.isReal) }}</NButton>
  </div>
</template>

<style scoped>
.question {
  padding: 8px 12px;
  border-radius: 8px;
  background: var(--accentSoft);
}

.words {
  flex: 1;
  min-width: 0;
}

.reason {
  overflow: hidden;
  font-size: 13px;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
