<script setup lang="ts">
import { toRef } from 'vue'
import { useRouter } from 'vue-router'
import { call } from '#renderer/api.ts'
import { useAction } from '#renderer/composables/use-action.ts'
import { USUAL_PACE, type Pace } from '#shared/estimate.ts'
import type { Dataset } from '#shared/records.ts'
import AdvancedSection from './AdvancedSection.vue'
import DataSection from './DataSection.vue'
import MethodSection from './MethodSection.vue'
import SeriesSection from './SeriesSection.vue'
import SplitSection from './SplitSection.vue'
import StartBar from './StartBar.vue'
import { createTrainForm } from './train-form.ts'

const { dataset, pace = USUAL_PACE } = defineProps<{
  dataset: Dataset
  datasets: Pick<Dataset, 'id' | 'name'>[]
  pace?: Pace
}>()

const router = useRouter()
const form = createTrainForm(
  dataset,
  toRef(() => pace),
)

const start = useAction(async () => {
  const { id } = await call('experiments.start', {
    dataset: dataset.id,
    request: form.completeRequest,
    name: form.name,
  })
  await router.push(`/runs/experiment/${id}`)
})
</script>

<template>
  <DataSection :form :datasets />
  <SeriesSection :form />
  <SplitSection :form :datasets />
  <MethodSection :form />
  <AdvancedSection :form />
  <StartBar :form :starting="start.pending" @start="start.run" />
</template>
