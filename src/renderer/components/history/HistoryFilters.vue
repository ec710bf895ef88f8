<script setup lang="ts">
import { Search, Star } from '@lucide/vue'
import { NButton, NInput, NSelect } from 'naive-ui'
import { computed } from 'vue'
import { call } from '#renderer/api.ts'
import { t } from '#renderer/appearance.ts'
import { useQuery } from '#renderer/composables/use-query.ts'
import type { HistoryQuery } from '#shared/history.ts'
import { historyText, statusNames } from '#shared/locales/history.ts'
import { methodNames } from '#shared/locales/methods.ts'
import { shellText } from '#shared/locales/shell.ts'
import { STATUSES } from '#shared/records.ts'
import { METHODS } from '#shared/settings.ts'

const query = defineModel<HistoryQuery>({ required: true })

const datasets = useQuery(() => call('history.datasets'))
const menus = computed(
  () =>
    [
      [
        'datasetHash',
        historyText.dataset,
        (datasets.value ?? []).map(({ hash, name }) => ({ value: hash, label: name })),
      ],
      ['method', historyText.method, METHODS.map((value) => ({ value, label: t(methodNames[value]) }))],
      ['status', historyText.status, STATUSES.map((value) => ({ value, label: t(statusNames[value]) }))],
    ] as const,
)

function narrow(changes: Partial<HistoryQuery>): void {
  query.value = { ...query.value, ...changes, page: 1 }
}
</script>

<template>
  <div class="row filters" role="search">
    <NInput
      class="search"
      clearable
      :value="query.search ?? ''"
      :placeholder="t(historyText.searchHint)"
      :input-props="{ 'aria-label': t(shellText.search) }"
      @update:value="narrow({ search: $event })"
    >
      <template #prefix><Search :size="15" class="muted" /></template>
    </NInput>
    <NSelect
      v-for="[filter, label, options] in menus"
      :key="filter"
      class="menu"
      clearable
      :consistent-menu-width="false"
      :value="query[filter] ?? null"
      :options
      :placeholder="t(label)"
      :aria-label="t(label)"
      @update:value="narrow({ [filter]: $event ?? undefined })"
    />
    <NButton
      :type="query.starred ? 'primary' : 'default'"
      :secondary="query.starred"
      :aria-pressed="query.starred === true"
      @click="narrow({ starred: !query.starred })"
    >
      <template #icon><Star :size="15" /></template>{{ t(historyText.starred) }}
    </NButton>
  </div>
</template>

<style scoped>
.search {
  flex: 2 1 220px;
}

.menu {
  flex: 1 1 120px;
  min-width: 0;
}
</style>
