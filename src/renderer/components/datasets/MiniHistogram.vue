<script setup lang="ts">
import { computed } from 'vue'
import { t } from '#renderer/appearance.ts'
import type { Distribution } from '#shared/exploring.ts'
import { exploreText } from '#shared/locales/datasets.ts'
import type { ColumnSummary } from '#shared/table.ts'
import { formatCount } from '#shared/text.ts'
import { formatDataCell } from '#shared/format-cell.ts'

const { column, distribution } = defineProps<{ column: ColumnSummary; distribution?: Distribution }>()

const NAMED_BARS = 4

const bars = computed(() => {
  if (!distribution) return []
  const { counts, labels, edges } = distribution
  const tallest = Math.max(...counts)
  const edge = (index: number): string => formatDataCell(edges?.[index] ?? null, column, 9)
  return counts.map((count, i) => {
    const label = labels?.[i] ?? t(exploreText.between(edge(i), edge(i + 1)))
    // A lone outlier keeps a bar that can be seen.
    const height = count === 0 ? '0' : `max(2px, ${(100 * count) / tallest}%)`
    return { label, height, title: `${label}: ${formatCount(count)}` }
  })
})
</script>

<template>
  <div
    class="bars"
    :class="{ waiting: !distribution, apart: column.levels !== null }"
    role="img"
    :aria-label="bars.map(({ title }) => title).join('; ')"
  >
    <div v-for="({ height, title }, index) in bars" :key="index" :title="title">
      <i :style="{ height }" />
    </div>
  </div>
  <div v-if="distribution?.labels && bars.length <= NAMED_BARS" class="names muted" aria-hidden="true">
    <span v-for="({ label }, index) in bars" :key="index" class="cut">{{ label }}</span>
  </div>
</template>

<style scoped>
.bars,
.names {
  display: flex;
  gap: 1px;
}

.bars {
  height: 32px;
  border-bottom: 1px solid var(--border);
}

.apart,
.names {
  gap: 4px;
}

.waiting {
  background: var(--page);
}

.bars > div {
  display: flex;
  flex: 1;
  align-items: end;
}

i {
  flex: 1;
  border-radius: 1.5px 1.5px 0 0;
  background: var(--accent);
  opacity: 0.7;
}

.bars > div:hover i {
  opacity: 1;
}

span {
  flex: 1;
  font-size: 11px;
  text-align: center;
}
</style>
