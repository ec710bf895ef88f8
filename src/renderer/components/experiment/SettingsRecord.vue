<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { language, t } from '#renderer/appearance.ts'
import FoldedCard from '#renderer/components/FoldedCard.vue'
import { formatMoment } from '#renderer/components/history/moment.ts'
import { historyText } from '#shared/locales/history.ts'
import { resultText } from '#shared/locales/results.ts'
import { settingValues } from '#shared/locales/setting-values.ts'
import { settingLabels } from '#shared/locales/settings.ts'
import type { Experiment, Run } from '#shared/records.ts'
import type { Text } from '#shared/text.ts'

const { experiment, run } = defineProps<{ experiment: Experiment; run?: Run }>()

const entries = computed(() => {
  const settings = { ...experiment.settings, ...(run && { methods: [run.method], seed: run.seed }) }
  // A run is one repeat, and a final model has no split.
  const unrelated: Text[] = run ? [settingLabels.repeats, ...(run.final ? [settingLabels.split] : [])] : []
  const all: [Text, string | number | null][] = [
    ...settingValues(settings, language.value).filter(([label]) => !unrelated.includes(label)),
    [resultText.evaluations, run?.status === 'done' ? run.evaluations : null],
    [resultText.started, formatMoment(experiment.createdAt)],
    [resultText.version, experiment.appVersion],
    [resultText.datasetHash, experiment.datasetHash],
    [resultText.testHash, experiment.testHash],
  ]
  return all.filter(([, value]) => value !== null)
})
</script>

<template>
  <FoldedCard :title="t(resultText.record)" :hint="t(resultText.recordHint)">
    <dl>
      <dt>{{ t(historyText.dataset) }}</dt>
      <dd v-if="experiment.dataset === null">
        {{ `${experiment.datasetName} (${t(resultText.deletedDataset)})` }}
      </dd>
      <dd v-else>
        <RouterLink :to="`/datasets/${experiment.dataset}`">{{ experiment.datasetName }}</RouterLink>
      </dd>
      <template v-for="[label, value] in entries" :key="label.en">
        <dt>{{ t(label) }}</dt>
        <dd>{{ value }}</dd>
      </template>
    </dl>
  </FoldedCard>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: max-content minmax(0, 1fr);
  gap: 4px 28px;
  margin: 0 0 0 24px;
}

dt {
  color: var(--muted);
}

dd {
  max-height: 7em;
  margin: 0;
  overflow: auto;
  overflow-wrap: anywhere;
}
</style>
