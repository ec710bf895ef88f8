<script setup lang="ts" generic="Value">
import { CircleAlert } from '@lucide/vue'
import { NButton, NSpin } from 'naive-ui'
import { say, t } from '#renderer/appearance.ts'
import type { Query } from '#renderer/composables/use-query.ts'
import { shellText } from '#shared/locales/shell.ts'
import EmptyState from './EmptyState.vue'

defineProps<{ query: Query<Value> }>()
defineSlots<{ default(props: { value: Value }): unknown }>()
</script>

<template>
  <EmptyState
    v-if="query.failure"
    role="alert"
    :icon="CircleAlert"
    :title="t(shellText.loadFailed)"
    :hint="say(query.failure)"
  >
    <NButton @click="query.reload">{{ t(shellText.retry) }}</NButton>
  </EmptyState>
  <slot v-else-if="query.value !== undefined" :value="query.value" />
  <div v-else class="loading" aria-busy="true"><NSpin /></div>
</template>

<style scoped>
/* Fades in late, so that a quick answer shows no flicker. */
.loading {
  display: grid;
  flex: 1;
  place-items: center;
  min-height: 120px;
  animation: appear 0.2s 0.2s both;
}

@keyframes appear {
  from {
    opacity: 0;
  }
}
</style>
