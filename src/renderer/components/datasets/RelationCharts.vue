<script setup lang="ts">
import { useRafFn } from '@vueuse/core'
import { computed, shallowRef } from 'vue'
import { call } from '#renderer/api.ts'
import { t } from '#renderer/appearance.ts'
import type { Draw } from '#renderer/charts/figure.ts'
import { relationChart } from '#renderer/charts/relation.ts'
import { useQuery } from '#renderer/composables/use-query.ts'
import type { Relation } from '#shared/exploring.ts'
import { exploreText } from '#shared/locales/datasets.ts'
import type { ColumnSummary } from '#shared/table.ts'
import { formatNumber } from '#shared/text.ts'
import ChartCard from '../ChartCard.vue'
import QueryState from '../QueryState.vue'
import TaskProgress from '../TaskProgress.vue'

const { id, target, inputs } = defineProps<{ id: number; target: string; inputs: ColumnSummary[] }>()

const fraction = shallowRef(0)
// A chart a frame: all of them at once would freeze the page.
const drawn = shallowRef(0)
const drawing = useRafFn(() => ++drawn.value >= inputs.length && drawing.pause(), { immediate: false })

const query = useQuery(
  async (signal) => {
    const request = { id, target, names: inputs.map(({ name }) => name) }
    const dates = new Set(inputs.filter(({ kind }) => kind === 'date').map(({ name }) => name))
    const onProgress = (done: number): unknown => (fraction.value = done)
    const relations = await call('datasets.relations', request, { signal, onProgress })
    drawn.value = 0
    drawing.resume()
    return relations.map((relation) => {
      const axes = { target: request.target, isDate: dates.has(relation.name) }
      const draw: Draw = (style) => relationChart(relation, axes, style)
      return { relation, draw }
    })
  },
  { live: false },
)
const charts = computed(() => query.value?.slice(0, drawn.value))

function hintOf({ correlation, x, rows }: Relation): string {
  const count = t(exploreText.thinned(x.length, rows))
  return correlation === null ? count : `r = ${formatNumber(correlation)} · ${count}`
}
</script>

<template>
  <TaskProgress v-if="query.loading" :label="t(exploreText.working)" :fraction="fraction" />
  <QueryState v-else :query="query">
    <div class="charts">
      <ChartCard
        v-for="{ relation, draw } in charts"
        :key="relation.name"
        :title="relation.name"
        :hint="hintOf(relation)"
        :height="230"
        :draw="draw"
      />
    </div>
  </QueryState>
</template>

<style scoped>
.charts {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(330px, 1fr));
  gap: 16px;
}
</style>
