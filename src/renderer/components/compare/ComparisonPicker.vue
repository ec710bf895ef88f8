<script setup lang="ts">
import { ChartColumn } from '@lucide/vue'
import { NButton } from 'naive-ui'
import { shallowRef } from 'vue'
import { t } from '#renderer/appearance.ts'
import EmptyState from '#renderer/components/EmptyState.vue'
import HistoryFilters from '#renderer/components/history/HistoryFilters.vue'
import HistoryList from '#renderer/components/history/HistoryList.vue'
import type { Ticks } from '#renderer/components/history/ticks.ts'
import type { HistoryQuery } from '#shared/history.ts'
import { compareText } from '#shared/locales/compare-page.ts'
import { historyText } from '#shared/locales/history.ts'

const { chosen } = defineProps<{ chosen: Ticks }>()

const query = shallowRef<HistoryQuery>({ of: chosen.runs.length > 0 ? 'runs' : 'experiments' })
const ticks = shallowRef(chosen)
</script>

<template>
  <div class="row">
    <NButton
      v-for="of in ['experiments', 'runs'] as const"
      :key="of"
      :type="query.of === of ? 'primary' : 'default'"
      :secondary="query.of === of"
      :aria-pressed="query.of === of"
      @click="query = { ...query, of, page: 1 }"
    >
      {{ t(historyText[of]) }}
    </NButton>
    <HistoryFilters v-model="query" style="flex: 1" />
  </div>
  <HistoryList v-model:query="query" v-model:ticks="ticks">
    <template #empty>
      <EmptyState :icon="ChartColumn" :title="t(compareText.nothingYet)" :hint="t(compareText.emptyHint)">
        <NButton @click="$router.push('/train')">{{ t(historyText.newExperiment) }}</NButton>
      </EmptyState>
    </template>
  </HistoryList>
</template>
