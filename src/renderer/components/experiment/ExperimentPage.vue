<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { t } from '#renderer/appearance.ts'
import ReportButton from '#renderer/components/compare/ReportButton.vue'
import ExperimentSummary from '#renderer/components/compare/ExperimentSummary.vue'
import FoldedCard from '#renderer/components/FoldedCard.vue'
import HistoryList from '#renderer/components/history/HistoryList.vue'
import RecordActions from '#renderer/components/history/RecordActions.vue'
import { ticks } from '#renderer/components/history/ticks.ts'
import TrainFinalModel from '#renderer/components/models/TrainFinalModel.vue'
import PageFrame from '#renderer/components/PageFrame.vue'
import { useTraining } from '#renderer/composables/use-training.ts'
import type { HistoryQuery } from '#shared/history.ts'
import { historyText } from '#shared/locales/history.ts'
import { describeSplit, resultText } from '#shared/locales/results.ts'
import { shellText } from '#shared/locales/shell.ts'
import type { Experiment, Run } from '#shared/records.ts'
import EarlyEnding from './EarlyEnding.vue'
import ExperimentCharts from './ExperimentCharts.vue'
import ExperimentRemarks from './ExperimentRemarks.vue'
import MethodErrors from './MethodErrors.vue'
import PlainRemark from './PlainRemark.vue'
import SettingsRecord from './SettingsRecord.vue'
import TargetMenu from './TargetMenu.vue'
import TrainingProgress from './TrainingProgress.vue'
import UserNote from './UserNote.vue'

/** The form showed these as the user's choices, or the subtitle does. */
const OBVIOUS_NOTICES = ['defaultTarget', 'targetsFromFile']

const { experiment, runs } = defineProps<{ experiment: Experiment; runs: Run[] }>()

const allTraining = useTraining()
const target = shallowRef(experiment.settings.targets[0])
const query = shallowRef<HistoryQuery>({
  of: 'runs',
  experiment: experiment.id,
  sort: { by: 'id', descending: false },
})

const isTraining = computed(() => experiment.status === 'queued' || experiment.status === 'running')
const training = computed(() => allTraining.value.find(({ id }) => id === experiment.id))
const isLive = computed(() => isTraining.value && training.value?.isHere !== false)
const hasResults = computed(() => runs.some(({ status, final }) => status === 'done' && !final))
const hasOneSplit = experiment.settings.repeats === 1 && experiment.settings.folds === null
const notices = computed(() => experiment.notices.filter(({ code }) => !OBVIOUS_NOTICES.includes(code)))
const subtitle = computed(() => {
  const { id, settings } = experiment
  const repeats = settings.repeats > 1 ? [resultText.repeats(settings.repeats)] : []
  return [resultText.experiment(id), resultText.predicts(target.value), describeSplit(settings), ...repeats]
    .map(t)
    .join(' · ')
})
</script>

<template>
  <PageFrame :title="experiment.name" :subtitle :parent="{ path: '/runs', label: t(shellText.runs) }">
    <template #actions>
      <RecordActions :experiment />
      <ReportButton
        v-if="!isTraining && hasResults"
        :request="{ experiments: [experiment.id] }"
        :name="experiment.name"
      />
      <TrainFinalModel v-if="!isTraining" :experiment :runs />
    </template>
    <UserNote :note="experiment.note" />
    <TrainingProgress v-if="isTraining && training" :training />
    <EarlyEnding
      v-if="!isTraining && experiment.status !== 'done'"
      :experiment="experiment.id"
      :status="experiment.status"
      :error="experiment.error"
    />
    <PlainRemark v-if="runs.every(({ final }) => final)" :words="resultText.onlyModelsLeft" />
    <template v-if="isTraining || hasResults">
      <TargetMenu v-model="target" :targets="experiment.settings.targets" />
      <template v-if="hasOneSplit">
        <MethodErrors :experiment :runs :target has-one-split>
          <ExperimentRemarks v-if="!isTraining" :experiment :runs :target />
        </MethodErrors>
        <ExperimentCharts :experiment :runs :target :is-training :is-live />
      </template>
      <template v-else>
        <template v-if="!isTraining">
          <ExperimentSummary :experiment="experiment.id" :target />
          <ExperimentRemarks :experiment :runs :target />
        </template>
        <ExperimentCharts :experiment :runs :target :is-training :is-live />
        <MethodErrors :experiment :runs :target />
      </template>
    </template>
    <div v-if="notices.length > 0" class="remarks">
      <PlainRemark v-for="(words, place) in notices" :key="place" :words />
    </div>
    <FoldedCard :title="t(historyText.runCount(runs.length))" :hint="t(resultText.runsHint)">
      <div class="stack"><HistoryList v-model:query="query" v-model:ticks="ticks" /></div>
    </FoldedCard>
    <SettingsRecord :experiment />
  </PageFrame>
</template>
