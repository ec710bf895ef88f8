<script lang="ts">
import { shallowRef } from 'vue'
import type { HistoryQuery } from '#shared/history.ts'

// It outlives the page, so that the user can open a run and come back to the list as they left it.
const query = shallowRef<HistoryQuery>({ of: 'experiments' })
</script>

<script setup lang="ts">
import { History, SearchX } from '@lucide/vue'
import { NButton, NRadioButton, NRadioGroup } from 'naive-ui'
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { t } from '#renderer/appearance.ts'
import EmptyState from '#renderer/components/EmptyState.vue'
import HistoryFilters from '#renderer/components/history/HistoryFilters.vue'
import HistoryList from '#renderer/components/history/HistoryList.vue'
import { ticks } from '#renderer/components/history/ticks.ts'
import PageFrame from '#renderer/components/PageFrame.vue'
import { historyText } from '#shared/locales/history.ts'
import { shellText } from '#shared/locales/shell.ts'

const LISTS = ['experiments', 'runs'] as const

const router = useRouter()
const isNarrowed = computed(() => {
  const { of, sort, page, ...filters } = query.value
  return Object.values(filters).some(Boolean)
})
</script>

<template>
  <PageFrame :title="t(shellText.runs)">
    <template #actions>
      <NRadioGroup :value="query.of" name="list" @update:value="query = { ...query, of: $event, page: 1 }">
        <NRadioButton v-for="list in LISTS" :key="list" :value="list">{{
          t(historyText[list])
        }}</NRadioButton>
      </NRadioGroup>
    </template>
    <HistoryFilters v-model="query" />
    <HistoryList v-model:query="query" v-model:ticks="ticks">
      <template #empty>
        <EmptyState v-if="isNarrowed" :icon="SearchX" :title="t(historyText.noMatch)">
          <NButton @click="query = { of: query.of }">{{ t(historyText.clearFilters) }}</NButton>
        </EmptyState>
        <EmptyState v-else :icon="History" :title="t(historyText.empty)" :hint="t(historyText.emptyHint)">
          <NButton type="primary" @click="router.push('/train')">{{ t(historyText.newExperiment) }}</NButton>
        </EmptyState>
      </template>
    </HistoryList>
  </PageFrame>
</template>
