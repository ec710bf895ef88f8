<script setup lang="ts">
import { Download } from '@lucide/vue'
import { NButton } from 'naive-ui'
import { computed, shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import { call } from '#renderer/api.ts'
import { t } from '#renderer/appearance.ts'
import EarlyEnding from '#renderer/components/experiment/EarlyEnding.vue'
import PlainRemark from '#renderer/components/experiment/PlainRemark.vue'
import SettingsRecord from '#renderer/components/experiment/SettingsRecord.vue'
import TargetMenu from '#renderer/components/experiment/TargetMenu.vue'
import UserNote from '#renderer/components/experiment/UserNote.vue'
import RecordActions from '#renderer/components/history/RecordActions.vue'
import PageFrame from '#renderer/components/PageFrame.vue'
import QueryState from '#renderer/components/QueryState.vue'
import SaveMenu from '#renderer/components/SaveMenu.vue'
import { useSave } from '#renderer/composables/use-action.ts'
import { useQuery } from '#renderer/composables/use-query.ts'
import { tableExportText } from '#shared/locales/charts.ts'
import { describeSeed, historyText } from '#shared/locales/history.ts'
import { activationNames, methodNames } from '#shared/locales/methods.ts'
import { resultText } from '#shared/locales/results.ts'
import type { Experiment, Run } from '#shared/records.ts'
import { stepNames } from '#shared/series.ts'
import RunCharts from './RunCharts.vue'
import RunMetrics from './RunMetrics.vue'
import SweepRanking from './SweepRanking.vue'

const { csv, xlsx } = tableExportText.formats

/** `peers` are the runs of the same repeat. */
const { run, experiment } = defineProps<{ run: Run; experiment: Experiment; peers: Run[] }>()

const router = useRouter()
const save = useSave()
const { id, experiment: experimentId } = run
const hasTestRows = computed(() => run.status === 'done' && !run.final)
const results = useQuery(
  async () => {
    if (!hasTestRows.value) return null
    const [samples, artifacts] = await Promise.all([
      call('experiments.samples', experimentId),
      call('runs.artifacts', id),
    ])
    return samples && { samples, artifacts }
  },
  { live: false },
)
const { targets, horizon } = experiment.settings
/** A series has one for each target and step ahead. */
const outputs = targets.flatMap((name) => stepNames(name, horizon))
const output = shallowRef(outputs[0])
const target = computed(() => targets[Math.floor(outputs.indexOf(output.value) / horizon)])

const title = computed(() => run.name || t(methodNames[run.method]))
const subtitle = computed(() => {
  const network =
    run.status === 'done' && run.hidden !== null && run.activation !== null
      ? [resultText.neurons(run.hidden), activationNames[run.activation]]
      : []
  const named = run.name ? [methodNames[run.method]] : []
  return [
    resultText.run(run.id),
    ...named,
    run.final ? historyText.finalModel : describeSeed(run),
    ...network,
  ]
    .map(t)
    .join(' · ')
})
const fileName = computed(() => `${experiment.name} ${t(resultText.run(run.id))}`)

function saveRows(format: 'csv' | 'xlsx'): void {
  void save.run(fileName.value, format, (file) => call('runs.saveRows', { id: run.id, format, file }))
}
</script>

<template>
  <PageFrame
    :title
    :subtitle
    :parent="{ path: `/runs/experiment/${experiment.id}`, label: t(resultText.experiment(experiment.id)) }"
  >
    <template #actions>
      <RecordActions :experiment :run />
      <template v-if="run.status === 'done'">
        <SaveMenu v-if="!run.final" :formats="{ csv, xlsx }" @choose="saveRows">
          <NButton :loading="save.pending"
            ><template #icon><Download :size="16" /></template>{{ t(resultText.saveRows) }}</NButton
          >
        </SaveMenu>
        <NButton :type="run.final ? 'primary' : 'default'" @click="router.push(`/models/${run.id}`)">{{
          t(resultText.openModel)
        }}</NButton>
      </template>
    </template>
    <UserNote :note="run.note" />
    <template v-if="run.status === 'done'">
      <TargetMenu v-if="!run.final" v-model="output" :targets="outputs" />
      <RunMetrics :run :peers :target :settings="experiment.settings" :file-name />
      <QueryState v-slot="{ value }" :query="results">
        <RunCharts v-if="value" v-bind="value" :target="output" :settings="experiment.settings" />
      </QueryState>
      <SweepRanking v-if="run.sweep.length > 0" :sweep="run.sweep" :file-name />
    </template>
    <PlainRemark
      v-else-if="run.status === 'queued' || run.status === 'running'"
      :words="resultText.runUnderWay"
    />
    <EarlyEnding
      v-else
      :experiment="experiment.id"
      :final-method="run.final ? run.method : undefined"
      :status="run.status"
      :error="run.error"
    />
    <SettingsRecord :experiment :run />
  </PageFrame>
</template>
