<script setup lang="ts">
import { ChartColumn } from '@lucide/vue'
import { NButton } from 'naive-ui'
import { shallowRef } from 'vue'
import { t } from '#renderer/appearance.ts'
import EmptyState from '#renderer/components/EmptyState.vue'
import HistoryFilters from '#renderer/components/history/HistoryFilters.vue'
import HistoryList from '#renderer/components/history/HistoryList.vue'
import type { Ticks } from '#renderer/components/history/ticks.ts'
import TabBar from '#renderer/components/TabBar.vue'
import type { HistoryQuery } from '#shared/history.ts'
import { compareText } from '#shared/locales/compare-page.ts'
import { historyText } from '#shared/locales/history.ts'

const LISTS = ['experiments', 'runs'] as const

const { chosen } = defineProps<{ chosen: Ticks }>()

const query = shallowRef<HistoryQuery>({ of: chosen.runs.length > 0 ? 'runs' : 'experiments' })
const ticks = shallowRef(chosen)
</script>

<template>
  <TabBar
    :model-value="query.of"
    :tabs="LISTS"
    :labels="historyText"
    @update:model-value="query = { ...query, of: $event, page: 1 }"
  />
  <HistoryFilters v-model="query" />
  <HistoryList v-model:query="query" v-model:ticks="ticks">
    <template #empty>
      <EmptyState :icon="ChartColumn" :title="t(compareText.nothingYet)" :hint="t(compareText.emptyHint)">
        <NButton @click="$router.push('/train')">{{ t(historyText.newExperiment) }}</NButton>
      </EmptyState>
    </template>
  </HistoryList>
</template>
