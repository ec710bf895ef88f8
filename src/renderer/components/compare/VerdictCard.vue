<script setup lang="ts">
import { language, t } from '#renderer/appearance.ts'
import PlainRemark from '#renderer/components/experiment/PlainRemark.vue'
import type { TargetComparison } from '#shared/comparison/records.ts'
import { summaryTable } from '#shared/comparison/tables.ts'
import { paragraph } from '#shared/locales/phrases.ts'
import { comparisonText } from '#shared/locales/comparison.ts'
import type { Message } from '#shared/text.ts'
import TableCard from './TableCard.vue'

defineProps<{
  target: TargetComparison
  /** Those of the whole comparison. */
  cautions: Message[]
}>()
</script>

<template>
  <TableCard
    :title="t(comparisonText.verdict)"
    :table="summaryTable(target, language)"
    :methods="target.standings.map(({ method }) => method)"
  >
    <template #actions><slot /></template>
    <p class="verdict">{{ t(paragraph([target.verdict, target.persistenceVerdict])) }}</p>
    <div class="remarks">
      <PlainRemark v-for="words in [...target.cautions, ...cautions]" :key="words.en" :words tone="caution" />
    </div>
    <template #after>
      <p v-if="target.notes.length > 0" class="notes muted">{{ t(paragraph(target.notes)) }}</p>
    </template>
  </TableCard>
</template>

<style scoped>
p {
  margin: 8px 0 0;
  overflow-wrap: anywhere;
}

.verdict {
  font-size: 16px;
}

.notes {
  font-size: 12.5px;
}
</style>
