<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { t } from '#renderer/appearance.ts'
import FoldedCard from '#renderer/components/FoldedCard.vue'
import { formatMoment } from '#renderer/components/history/moment.ts'
import { historyText } from '#shared/locales/history.ts'
import { activationNames, methodNames } from '#shared/locales/methods.ts'
import { describeSplit, resultText } from '#shared/locales/results.ts'
import { settingLabels } from '#shared/locales/settings.ts'
import { fitnessNames, scalingNames } from '#shared/locales/train-form.ts'
import type { Experiment, Run } from '#shared/records.ts'
import type { Text } from '#shared/text.ts'

const { experiment, run } = defineProps<{ experiment: Experiment; run?: Run }>()

const entries = computed(() => {
  const { settings } = experiment
  const isSeries = settings.lags !== null
  const holdsOut = settings.fitness === 'cv' || settings.hidden.length * settings.activation.length > 1
  const all: [Text, string | number | null][] = [
    [settingLabels.targets, settings.targets.join(', ')],
    [settingLabels.inputs, settings.inputs.join(', ')],
    [
      settingLabels.methods,
      (run ? [run.method] : settings.methods).map((method) => t(methodNames[method])).join(', '),
    ],
    [settingLabels.split, run?.final ? null : t(describeSplit(settings))],
    [settingLabels.time, settings.time],
    [settingLabels.lags, settings.lags],
    [settingLabels.horizon, isSeries ? settings.horizon : null],
    [settingLabels.hidden, settings.hidden.join(', ')],
    [settingLabels.activation, settings.activation.map((name) => t(activationNames[name])).join(', ')],
    [settingLabels.population, settings.population],
    [settingLabels.iterations, settings.iterations],
    [settingLabels.fitness, t(fitnessNames[settings.fitness])],
    [settingLabels.innerFolds, holdsOut ? settings.innerFolds : null],
    [settingLabels.ridge, settings.ridge],
    [settingLabels.scaling, t(scalingNames[settings.scaling])],
    [settingLabels.repeats, run ? null : settings.repeats],
    [settingLabels.seed, (run ?? settings).seed],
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
