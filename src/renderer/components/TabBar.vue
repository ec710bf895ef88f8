<script setup lang="ts" generic="Tab extends string">
import { t } from '#renderer/appearance.ts'
import type { Text } from '#shared/text.ts'

const { tabs } = defineProps<{ tabs: readonly Tab[]; labels: Record<NoInfer<Tab>, Text> }>()
const current = defineModel<Tab>({ required: true })

function step(by: number, { currentTarget }: KeyboardEvent): void {
  const index = (tabs.indexOf(current.value) + by + tabs.length) % tabs.length
  current.value = tabs[index]
  ;(currentTarget as Element).querySelectorAll('button')[index].focus()
}
</script>

<template>
  <div class="bar row">
    <div role="tablist" @keydown.left="step(-1, $event)" @keydown.right="step(1, $event)">
      <button
        v-for="tab in tabs"
        :key="tab"
        role="tab"
        :aria-selected="tab === current"
        @click="current = tab"
      >
        {{ t(labels[tab]) }}
      </button>
    </div>
    <slot />
  </div>
</template>

<style scoped>
.bar {
  border-bottom: 1px solid var(--border);
}

[role='tablist'] {
  display: flex;
  gap: 20px;
  margin-right: auto;
}

[role='tab'] {
  margin-bottom: -1px;
  padding: 9px 0;
  border: 0;
  border-bottom: 2px solid transparent;
  background: none;
  color: var(--muted);
  font: inherit;
  cursor: pointer;
}

[role='tab']:hover {
  color: var(--text);
}

[role='tab'][aria-selected='true'] {
  border-color: var(--accent);
  color: var(--accent);
}
</style>
