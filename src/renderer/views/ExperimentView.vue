<script setup lang="ts">
import { useThrottleFn } from '@vueuse/core'
import { computed } from 'vue'
import { useRoute } from 'vue-router'
import { call } from '#renderer/api.ts'
import ExperimentPage from '#renderer/components/experiment/ExperimentPage.vue'
import QueryState from '#renderer/components/QueryState.vue'
import { useEvent } from '#renderer/composables/use-event.ts'
import { useQuery } from '#renderer/composables/use-query.ts'

const PAUSE_MS_A_RUN = 2

const id = Number(useRoute().params.id)
const record = useQuery(
  () => Promise.all([call('experiments.get', id), call('runs.list', { experiment: id })]),
  { live: false },
)

// Loading thousands of runs at every change would take the processor from their training.
const pause = computed(() => {
  const [experiment, runs] = record.value ?? []
  return experiment?.status === 'running' && runs ? runs.length * PAUSE_MS_A_RUN : 0
})
useEvent('changed', useThrottleFn(record.reload, pause, true))
useEvent('trainingEnded', ({ experiment }) => experiment === id && pause.value > 0 && record.reload())
</script>

<template>
  <QueryState v-slot="{ value: [experiment, runs] }" :query="record">
    <ExperimentPage :experiment :runs />
  </QueryState>
</template>
