<script setup lang="ts">
import { computed } from 'vue'
import { call } from '#renderer/api.ts'
import { t } from '#renderer/appearance.ts'
import { useQuery } from '#renderer/composables/use-query.ts'
import { leftOutLabels } from '#shared/locales/columns.ts'
import { exploreText, kindLabels } from '#shared/locales/datasets.ts'
import type { ColumnSummary } from '#shared/table.ts'
import { formatCount, formatNumber } from '#shared/text.ts'
import QueryState from '../QueryState.vue'
import { formatDataCell } from '#shared/format-cell.ts'
import MiniHistogram from './MiniHistogram.vue'

const { id, rows, columns } = defineProps<{ id: number; rows: number; columns: ColumnSummary[] }>()

const query = useQuery(
  (signal) => call('datasets.distributions', { id, names: columns.map(({ name }) => name) }, { signal }),
  { live: false },
)
const distributions = computed(() => new Map(query.value?.map((each) => [each.name, each])))

const percentOf = (missing: number): string => `${Number(((100 * missing) / rows).toPrecision(3))}%`
</script>

<template>
  <QueryState v-if="query.failure" :query="query" />
  <table v-else :aria-busy="query.loading">
    <thead>
      <tr>
        <th>{{ t(exploreText.column) }}</th>
        <th style="width: 90px">{{ t(exploreText.kind) }}</th>
        <th class="number" style="width: 96px">{{ t(exploreText.missing) }}</th>
        <th style="width: 21%">{{ t(exploreText.range) }}</th>
        <th class="number" style="width: 100px">{{ t(exploreText.mean) }}</th>
        <th style="width: 22%">{{ t(exploreText.histogram) }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="column in columns" :key="column.name">
        <th scope="row">
          <div class="name cut" :title="column.name">{{ column.name }}</div>
          <div v-if="column.leftOut" class="detail">
            {{ t(exploreText.leftOut(leftOutLabels[column.leftOut])) }}
          </div>
        </th>
        <td>{{ t(kindLabels[column.kind]) }}</td>
        <td class="number" :class="{ muted: column.missing === 0 }">
          {{ formatCount(column.missing) }}
          <div v-if="column.missing > 0" class="detail">{{ percentOf(column.missing) }}</div>
        </td>
        <td v-if="column.levels !== null">{{ t(exploreText.labelCount(column.levels)) }}</td>
        <td v-else>
          <span class="end">{{ formatDataCell(column.min, column, 8) }}</span>
          {{ column.min === column.max ? '' : t(exploreText.to) }}
          <span v-if="column.min !== column.max" class="end">{{
            formatDataCell(column.max, column, 8)
          }}</span>
        </td>
        <td class="number">{{ formatNumber(column.kind === 'number' ? column.mean : null) }}</td>
        <td><MiniHistogram :column="column" :distribution="distributions.get(column.name)" /></td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped src="./plain-table.css" />
<style scoped>
.end {
  white-space: nowrap;
}
</style>
