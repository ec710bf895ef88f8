<script setup lang="ts">
import { computed } from 'vue'
import { call } from '#renderer/api.ts'
import QueryState from '#renderer/components/QueryState.vue'
import { useQuery } from '#renderer/composables/use-query.ts'
import VerdictCard from './VerdictCard.vue'

const { experiment, target } = defineProps<{ experiment: number; target: string }>()

const comparison = useQuery(() => call('comparison.summary', { experiments: [experiment] }))
const shown = computed(() => comparison.value?.targets.find((each) => each.target === target))
</script>

<template>
  <QueryState v-slot="{ value }" :query="comparison">
    <VerdictCard v-if="shown" :target="shown" :cautions="value.cautions" />
  </QueryState>
</template>
