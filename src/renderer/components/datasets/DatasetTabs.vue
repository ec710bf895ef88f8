<script setup lang="ts">
import { Hash, SearchX } from '@lucide/vue'
import { NInput, NInputNumber, NSelect } from 'naive-ui'
import { computed, defineAsyncComponent, shallowRef, useTemplateRef, watch } from 'vue'
import { t } from '#renderer/appearance.ts'
import { holdsTimesOfDay } from '#shared/series.ts'
import { datasetText, exploreText } from '#shared/locales/datasets.ts'
import type { Dataset } from '#shared/records.ts'
import { guessTargets } from '#shared/resolve-columns.ts'
import EmptyState from '../EmptyState.vue'
import TabBar from '../TabBar.vue'
import ColumnProfiles from './ColumnProfiles.vue'
import CorrelationMap from './CorrelationMap.vue'
import DatasetRows from './DatasetRows.vue'
import PagedItems from './PagedItems.vue'

const RelationCharts = defineAsyncComponent(() => import('./RelationCharts.vue'))

const { dataset } = defineProps<{ dataset: Dataset }>()

const TABS = ['table', 'columns', 'correlation', 'relations'] as const
// Cells never change, so a new name or note does not start any of the work below again.
const { id, rows, columns, outputs } = dataset
const numeric = columns.filter(({ kind, min }) => kind === 'number' && min !== null)
const targetOptions = numeric.map(({ name }) => ({ value: name, label: name }))

const tab = shallowRef<(typeof TABS)[number]>('table')
const search = shallowRef('')
const target = shallowRef(numeric.length > 0 ? guessTargets(columns, outputs).targets[0].name : null)
const table = useTemplateRef('table')

const found = computed(() => {
  const wanted = search.value.trim().toLowerCase()
  return columns.filter(({ name }) => name.toLowerCase().includes(wanted))
})
const inputs = computed(() =>
  found.value.filter((column) => {
    const isCalendar = column.kind === 'date' && !holdsTimesOfDay(column)
    return column.name !== target.value && (column.leftOut === null || isCalendar)
  }),
)
watch(found, ([first]) => first && table.value?.showColumn(columns.indexOf(first)))
</script>

<template>
  <TabBar v-model="tab" :tabs="TABS" :labels="exploreText">
    <NInput
      v-if="tab !== 'correlation'"
      v-model:value="search"
      size="small"
      clearable
      class="field"
      :placeholder="t(exploreText.findColumn)"
    />
    <NInputNumber
      v-if="tab === 'table'"
      size="small"
      class="field"
      :min="1"
      :max="rows"
      :precision="0"
      :show-button="false"
      :update-value-on-input="false"
      :placeholder="t(exploreText.goToRow)"
      @update:value="$event && table?.showRow($event - 1)"
    />
    <div
      v-else-if="tab !== 'columns' && target !== null"
      class="row"
      role="group"
      :aria-label="t(exploreText.target)"
    >
      <span class="muted">{{ t(exploreText.target) }}</span>
      <NSelect
        v-model:value="target"
        size="small"
        filterable
        class="field"
        :consistent-menu-width="targetOptions.length > 50"
        :options="targetOptions"
      />
    </div>
  </TabBar>

  <div class="panel stack" role="tabpanel" :aria-label="t(exploreText[tab])">
    <DatasetRows v-if="tab === 'table'" :id="id" ref="table" :rows="rows" :columns="columns" />
    <EmptyState
      v-else-if="tab !== 'correlation' && found.length === 0"
      :icon="SearchX"
      :title="t(datasetText.noMatch)"
    />
    <PagedItems v-else-if="tab === 'columns'" v-slot="{ page }" :items="found" :size="25">
      <ColumnProfiles :id="id" :rows="rows" :columns="page" />
    </PagedItems>
    <EmptyState v-else-if="target === null" :icon="Hash" :title="t(exploreText.noNumbers)" />
    <CorrelationMap v-else-if="tab === 'correlation'" :id="id" :target="target" />
    <EmptyState v-else-if="inputs.length === 0" :icon="Hash" :title="t(exploreText.noInputs)" />
    <PagedItems v-else v-slot="{ page }" :items="inputs" :size="12">
      <RelationCharts :id="id" :target="target" :inputs="page" />
    </PagedItems>
  </div>
</template>

<style scoped>
.row .field {
  width: 150px;
}

.panel {
  flex: 1;
  gap: 12px;
}
</style>
