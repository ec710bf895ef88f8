<script setup lang="ts">
import { useRoute } from 'vue-router'
import { call } from '#renderer/api.ts'
import ExperimentPage from '#renderer/components/experiment/ExperimentPage.vue'
import QueryState from '#renderer/components/QueryState.vue'
import { useQuery } from '#renderer/composables/use-query.ts'

const id = Number(useRoute().params.id)
const record = useQuery(() =>
  Promise.all([call('experiments.get', id), call('runs.list', { experiment: id })]),
)
</script>

<template>
  <QueryState v-slot="{ value: [experiment, runs] }" :query="record">
    <ExperimentPage :experiment :runs />
  </QueryState>
</template>
