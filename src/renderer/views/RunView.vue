<script setup lang="ts">
import { useRoute } from 'vue-router'
import { call } from '#renderer/api.ts'
import QueryState from '#renderer/components/QueryState.vue'
import RunPage from '#renderer/components/run/RunPage.vue'
import { useQuery } from '#renderer/composables/use-query.ts'

const id = Number(useRoute().params.id)
const record = useQuery(async () => {
  const run = await call('runs.get', id)
  const [experiment, peers] = await Promise.all([
    call('experiments.get', run.experiment),
    call('runs.list', { experiment: run.experiment, repeat: run.repeat }),
  ])
  return { run, experiment, peers }
})
</script>

<template>
  <QueryState v-slot="{ value }" :query="record">
    <RunPage v-bind="value" />
  </QueryState>
</template>
