<script setup lang="ts">
import { ChartColumn, Trash2 } from '@lucide/vue'
import { NButton, NCard } from 'naive-ui'
import { computed, useTemplateRef } from 'vue'
import { useRouter } from 'vue-router'
import { call } from '#renderer/api.ts'
import { t } from '#renderer/appearance.ts'
import PageStepper from '#renderer/components/PageStepper.vue'
import QueryState from '#renderer/components/QueryState.vue'
import { useDeletion } from '#renderer/composables/use-deletion.ts'
import { useQuery } from '#renderer/composables/use-query.ts'
import { PAGE_SIZE, type HistoryQuery } from '#shared/history.ts'
import { historyText } from '#shared/locales/history.ts'
import { shellText } from '#shared/locales/shell.ts'
import HistoryTable from './HistoryTable.vue'
import { nothingTicked, type Ticks } from './ticks.ts'

const query = defineModel<HistoryQuery>('query', { required: true })
const ticks = defineModel<Ticks>('ticks', { required: true })

const router = useRouter()
const top = useTemplateRef('top')
const found = useQuery(async () => ({ of: query.value.of, ...(await call('history.page', query.value)) }))
const deletion = useDeletion(() => (ticks.value = nothingTicked()))
const tickCount = computed(() => ticks.value.experiments.length + ticks.value.runs.length)
const tickSummary = computed(() => {
  const { experiments, runs } = ticks.value
  const parts = [
    experiments.length > 0 && t(historyText.experimentCount(experiments.length)),
    runs.length > 0 && t(historyText.runCount(runs.length)),
  ]
  return parts.filter(Boolean).join(' + ')
})

function compare(): void {
  const lists = Object.entries(ticks.value).filter(([, ids]) => ids.length > 0)
  void router.push({
    path: '/compare',
    query: Object.fromEntries(lists.map(([kind, ids]) => [kind, ids.join()])),
  })
}

function turnTo(page: number): void {
  query.value = { ...query.value, page }
  top.value?.scrollIntoView({ block: 'nearest' })
}
</script>

<template>
  <QueryState v-slot="{ value: { of, lines, total, page } }" :query="found">
    <slot v-if="total === 0" name="empty" />
    <NCard v-else size="small" :aria-busy="found.loading" content-style="padding: 4px 8px 8px">
      <div ref="top" />
      <HistoryTable
        :of
        :lines
        :sort="query.sort ?? { by: 'id', descending: true }"
        :ticked="ticks[of]"
        @update:sort="query = { ...query, sort: $event, page: 1 }"
        @update:ticked="ticks = { ...ticks, [of]: $event }"
      />
      <footer class="row muted">
        <span class="total">
          {{ t(of === 'runs' ? historyText.runCount(total) : historyText.experimentCount(total)) }}
          {{ of === 'experiments' ? `· ${t(historyText.mediansHint)}` : '' }}
        </span>
        <PageStepper
          :model-value="(page - 1) * PAGE_SIZE"
          :total
          :size="PAGE_SIZE"
          @update:model-value="turnTo($event / PAGE_SIZE + 1)"
        />
      </footer>
    </NCard>
  </QueryState>
  <div v-if="tickCount > 0" class="row ticks" role="toolbar" :aria-label="t(historyText.ticked)">
    <span>{{ tickSummary }}</span>
    <NButton type="primary" size="small" @click="compare"
      ><template #icon><ChartColumn :size="16" /></template>{{ t(shellText.compare) }}</NButton
    >
    <NButton size="small" :disabled="deletion.pending" @click="deletion.run(ticks)"
      ><template #icon><Trash2 :size="16" /></template>{{ t(shellText.delete) }}</NButton
    >
    <NButton size="small" quaternary @click="ticks = nothingTicked()">{{ t(historyText.clear) }}</NButton>
  </div>
</template>

<style scoped>
footer {
  padding: 8px 6px 0;
  border-top: 1px solid var(--border);
  font-size: 12.5px;
}

.total {
  flex: 1;
}

.ticks {
  position: sticky;
  bottom: 16px;
  z-index: 3;
  align-self: center;
  padding: 8px 10px 8px 16px;
  border: 1px solid var(--border);
  border-radius: 10px;
  background: var(--surface);
  box-shadow: 0 4px 18px rgb(0 0 0 / 16%);
}

.ticks span:first-child {
  margin-right: 8px;
}
</style>
