<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { call } from '#renderer/api.ts'
import QueryState from '#renderer/components/QueryState.vue'
import { useQuery } from '#renderer/composables/use-query.ts'
import TargetMenu from './TargetMenu.vue'
import VerdictCard from './VerdictCard.vue'

const { experiment, target } = defineProps<{
  experiment: number
  /** For a page that has its own choice of target. */
  target?: string
}>()

const comparison = useQuery(() => call('comparison.summary', { experiments: [experiment] }))
const place = shallowRef(0)
const shown = computed(() => {
  const targets = comparison.value?.targets ?? []
  return targets.find((each) => each.target === target) ?? targets.at(place.value)
})
</script>

<template>
  <QueryState v-slot="{ value }" :query="comparison">
    <VerdictCard v-if="shown" :target="shown" :cautions="value.cautions">
      <TargetMenu v-if="target === undefined" v-model="place" :targets="value.targets" />
    </VerdictCard>
  </QueryState>
</template>
