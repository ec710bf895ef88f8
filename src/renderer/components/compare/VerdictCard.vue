<script setup lang="ts">
import { Info } from '@lucide/vue'
import { NCard } from 'naive-ui'
import { computed } from 'vue'
import { isDark, language, t } from '#renderer/appearance.ts'
import { methodLook } from '#renderer/charts/style.ts'
import TableExportMenu from '#renderer/components/TableExportMenu.vue'
import type { Standing, TargetComparison } from '#shared/comparison/records.ts'
import { summaryTable } from '#shared/comparison/tables.ts'
import { comparisonText } from '#shared/locales/comparison.ts'
import type { Message } from '#shared/text.ts'
import ResultTable from './ResultTable.vue'

const { target, cautions } = defineProps<{
  target: TargetComparison
  /** Those of the whole comparison. */
  cautions: Message[]
}>()

const colourOf = ({ method }: Standing): string =>
  methodLook(method, { theme: isDark.value ? 'dark' : 'light', language: language.value }).colour
const table = computed(() => summaryTable(target, language.value))
</script>

<template>
  <NCard size="small" role="region" :aria-label="t(comparisonText.verdict)">
    <header class="row">
      <h2>{{ t(comparisonText.verdict) }}</h2>
      <slot />
      <TableExportMenu :file-name="t(comparisonText.summaryOf(target.target))" :table="() => table" />
    </header>
    <p class="verdict">{{ t(target.verdict) }}</p>
    <p v-if="target.persistenceVerdict" class="verdict">{{ t(target.persistenceVerdict) }}</p>
    <p v-for="caution in [...target.cautions, ...cautions]" :key="caution.en" class="caution muted">
      <Info :size="15" />{{ t(caution) }}
    </p>
    <ResultTable :table="table" :colours="target.standings.map(colourOf)" />
    <p v-if="target.notes.length > 0" class="notes muted">{{ target.notes.map(t).join(' ') }}</p>
  </NCard>
</template>

<style scoped>
h2 {
  flex: 1;
}

p {
  margin: 6px 0;
  overflow-wrap: anywhere;
}

.verdict {
  max-width: 900px;
  font-size: 16px;
}

.caution {
  display: flex;
  gap: 6px;
}

.caution svg {
  flex: none;
  margin-top: 4px;
}

.notes {
  margin: 10px 0 0;
  font-size: 12.5px;
}
</style>
