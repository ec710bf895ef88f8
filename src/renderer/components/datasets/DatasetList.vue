<script setup lang="ts">
import { NButton } from 'naive-ui'
import { computed } from 'vue'
import { RouterLink, useRouter } from 'vue-router'
import { t } from '#renderer/appearance.ts'
import { datasetText } from '#shared/locales/datasets.ts'
import { shellText } from '#shared/locales/shell.ts'
import type { ListedDataset } from '#shared/records.ts'
import { formatCount } from '#shared/text.ts'
import { formatMoment } from '../history/moment.ts'
import DatasetMenu from './DatasetMenu.vue'
import PagedItems from './PagedItems.vue'

const { all } = defineProps<{ datasets: ListedDataset[]; all: ListedDataset[] }>()

const router = useRouter()
const testedNames = computed(() => new Map(all.map(({ testDataset, name }) => [testDataset, name])))

function detailOf({ id, note, columns }: ListedDataset): string {
  if (note) return note
  const tested = testedNames.value.get(id)
  if (tested !== undefined) return t(datasetText.testRowsOf(tested))
  return columns.slice(0, 20).join(', ')
}
</script>

<template>
  <PagedItems v-slot="{ page }" :items="datasets" :size="25">
    <table>
      <thead>
        <tr>
          <th>{{ t(shellText.name) }}</th>
          <th class="number" style="width: 100px">{{ t(datasetText.rows) }}</th>
          <th class="number" style="width: 90px">{{ t(datasetText.columns) }}</th>
          <th style="width: 160px">{{ t(datasetText.importedAt) }}</th>
          <th style="width: 130px" :aria-label="t(datasetText.actions)" />
        </tr>
      </thead>
      <tbody>
        <tr v-for="dataset in page" :key="dataset.id">
          <th scope="row">
            <RouterLink class="name cut" :to="`/datasets/${dataset.id}`" :title="dataset.name">
              {{ dataset.name }}
            </RouterLink>
            <div class="detail cut" :title="dataset.note">{{ detailOf(dataset) }}</div>
          </th>
          <td class="number">{{ formatCount(dataset.rows) }}</td>
          <td class="number">{{ formatCount(dataset.columns.length) }}</td>
          <td class="muted">{{ formatMoment(dataset.createdAt) }}</td>
          <td>
            <div class="actions">
              <NButton size="small" @click="router.push(`/train?dataset=${dataset.id}`)">
                {{ t(shellText.train) }}
              </NButton>
              <DatasetMenu :dataset="dataset" />
            </div>
          </td>
        </tr>
      </tbody>
    </table>
  </PagedItems>
</template>

<style scoped src="./plain-table.css" />
<style scoped>
.actions {
  display: flex;
  align-items: center;
  justify-content: end;
  gap: 6px;
}
</style>
