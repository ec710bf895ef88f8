<script setup lang="ts">
import { NCard } from 'naive-ui'
import { shallowRef } from 'vue'
import { call } from '#renderer/api.ts'
import { t } from '#renderer/appearance.ts'
import { useQuery } from '#renderer/composables/use-query.ts'
import { exploreText } from '#shared/locales/datasets.ts'
import { formatNumber } from '#shared/text.ts'
import QueryState from '../QueryState.vue'
import TableExportMenu from '../TableExportMenu.vue'
import TaskProgress from '../TaskProgress.vue'

const { id, target } = defineProps<{ id: number; target: string }>()

/** With more columns, a cell is too small for its figure, which is left to its tooltip. */
const MOST_WITH_FIGURES = 18
const SCALE = [-1, -0.5, 0, 0.5, 1]

const fraction = shallowRef(0)
const query = useQuery(
  (signal) =>
    call('datasets.correlations', { id, target }, { signal, onProgress: (done) => (fraction.value = done) }),
  { live: false },
)

function shade(r: number | null): Record<string, string> {
  const strength = Math.abs(r ?? 0)
  const colour = (r ?? 0) < 0 ? '#b84d00' : '#0a68ad'
  return {
    background: `color-mix(in srgb, ${colour} ${Math.round(100 * strength)}%, var(--page))`,
    color: strength > 0.7 ? '#fff' : 'var(--text)',
  }
}

const brief = (r: number | null): string => r?.toFixed(2).replace('-0.00', '0.00') ?? '–'
</script>

<template>
  <TaskProgress v-if="query.loading" :label="t(exploreText.working)" :fraction="fraction" />
  <QueryState v-else v-slot="{ value: { names, matrix, candidates } }" :query="query">
    <NCard size="small">
      <header>
        <p class="muted">
          {{ t(exploreText.pearson) }}
          {{ candidates > names.length ? t(exploreText.closest(names.length, candidates)) : '' }}
        </p>
        <div class="scale" aria-hidden="true">
          <span v-for="r in SCALE" :key="r" :style="shade(r)">{{ r }}</span>
        </div>
        <TableExportMenu
          :file-name="t(exploreText.correlation)"
          :table="() => ({ columns: ['r', ...names], rows: matrix.map((row, i) => [names[i], ...row]) })"
        />
      </header>
      <table :aria-label="t(exploreText.correlation)" :style="{ '--count': names.length }">
        <tbody>
          <tr v-for="(row, i) in matrix" :key="i">
            <th scope="row" :class="{ target: names[i] === target }">
              <div class="cut" :title="names[i]">{{ names[i] }}</div>
            </th>
            <td
              v-for="(r, j) in row"
              :key="j"
              :style="shade(r)"
              :title="`${names[i]}\n${names[j]}\nr = ${formatNumber(r)}`"
            >
              {{ names.length <= MOST_WITH_FIGURES ? brief(r) : '' }}
            </td>
          </tr>
        </tbody>
        <tfoot>
          <tr>
            <th />
            <th v-for="name in names" :key="name" scope="col" :class="{ target: name === target }">
              <div class="cut" :title="name">{{ name }}</div>
            </th>
          </tr>
        </tfoot>
      </table>
    </NCard>
  </QueryState>
</template>

<style scoped>
header {
  display: flex;
  align-items: center;
  gap: 16px;
  margin-bottom: 12px;
}

p {
  flex: 1;
  margin: 0;
  font-size: 13px;
}

.scale {
  display: flex;
  overflow: hidden;
  border-radius: 4px;
  font-size: 11px;
  text-align: center;
}

.scale span {
  width: 34px;
}

table {
  width: min(100%, 160px + var(--count) * 76px);
  margin: 0 auto;
  border-spacing: 2px;
  font-size: 12px;
  table-layout: fixed;
}

th {
  padding: 0;
  color: var(--muted);
  font-weight: normal;
}

th.target {
  color: var(--text);
  font-weight: 600;
}

tbody th {
  width: 150px;
  padding-right: 8px;
  text-align: right;
}

tfoot th {
  vertical-align: top;
}

tfoot div {
  max-height: 110px;
  margin: 6px auto 0;
  text-orientation: sideways;
  writing-mode: vertical-rl;
}

td {
  height: clamp(19px, 340px / var(--count), 60px);
  padding: 0;
  border-radius: 3px;
  text-align: center;
}
</style>
