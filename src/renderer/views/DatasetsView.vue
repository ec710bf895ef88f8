<script setup lang="ts">
import { FileSpreadsheet, Search, SearchX } from '@lucide/vue'
import { NInput } from 'naive-ui'
import { computed, shallowRef } from 'vue'
import { call } from '#renderer/api.ts'
import { t } from '#renderer/appearance.ts'
import DatasetList from '#renderer/components/datasets/DatasetList.vue'
import SampleCards from '#renderer/components/datasets/SampleCards.vue'
import EmptyState from '#renderer/components/EmptyState.vue'
import ImportButton from '#renderer/components/import/ImportButton.vue'
import PageFrame from '#renderer/components/PageFrame.vue'
import QueryState from '#renderer/components/QueryState.vue'
import { useQuery } from '#renderer/composables/use-query.ts'
import { datasetText } from '#shared/locales/datasets.ts'
import { shellText } from '#shared/locales/shell.ts'

const datasets = useQuery(() => call('datasets.list'))
const search = shallowRef('')
const hasDatasets = computed(() => Boolean(datasets.value?.length))

const matches = computed(() => {
  const words = search.value.toLowerCase().split(/\s+/)
  return (datasets.value ?? []).filter(({ name, note, columns }) => {
    const text = [name, note, ...columns].join('\n').toLowerCase()
    return words.every((word) => text.includes(word))
  })
})
</script>

<template>
  <PageFrame :title="t(shellText.datasets)" :subtitle="hasDatasets ? t(datasetText.howToImport) : undefined">
    <template v-if="hasDatasets" #actions><ImportButton type="primary" /></template>
    <QueryState v-slot="{ value: all }" :query="datasets">
      <EmptyState
        v-if="all.length === 0"
        class="drop-target"
        :icon="FileSpreadsheet"
        :title="t(datasetText.none)"
        :hint="t(datasetText.howToImport)"
      >
        <ImportButton type="primary" />
      </EmptyState>
      <div v-else class="stack found">
        <NInput
          v-model:value="search"
          clearable
          class="search"
          :placeholder="t(datasetText.searchHint)"
          :input-props="{ 'aria-label': t(shellText.search) }"
        >
          <template #prefix><Search :size="16" class="muted" /></template>
        </NInput>
        <DatasetList v-if="matches.length > 0" :datasets="matches" :all="all" />
        <EmptyState v-else :icon="SearchX" :title="t(datasetText.noMatch)" />
      </div>
      <SampleCards />
    </QueryState>
  </PageFrame>
</template>

<style scoped>
.drop-target {
  border: 1.5px dashed var(--border);
  border-radius: 10px;
}

.found {
  flex: 1;
  gap: 12px;
}

.search {
  max-width: 340px;
}
</style>
