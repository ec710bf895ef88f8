<script setup lang="ts">
import { CircleAlert, CircleCheck, Info, TriangleAlert } from '@lucide/vue'
import { say } from '#renderer/appearance.ts'
import type { Text } from '#shared/text.ts'

const ICONS = { plain: Info, good: CircleCheck, caution: TriangleAlert, danger: CircleAlert }

const { tone = 'plain' } = defineProps<{ words: Text; tone?: keyof typeof ICONS }>()
</script>

<template>
  <div class="remark" :class="tone" :role="tone === 'danger' ? 'alert' : 'note'">
    <component :is="ICONS[tone]" :size="16" />
    <span>{{ say(words) }} <slot /></span>
  </div>
</template>

<style scoped>
.remark {
  display: flex;
  gap: 8px;
  overflow-wrap: anywhere;
}

svg {
  flex: none;
  margin-top: 3px;
}

.plain {
  color: var(--muted);
}

.good svg {
  color: var(--accent);
}

.caution svg {
  color: var(--caution);
}

.danger svg {
  color: var(--danger);
}
</style>
