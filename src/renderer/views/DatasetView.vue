<script setup lang="ts">
import { NButton } from 'naive-ui'
import { computed } from 'vue'
import { RouterLink, useRoute, useRouter } from 'vue-router'
import { call } from '#renderer/api.ts'
import { t } from '#renderer/appearance.ts'
import DatasetMenu from '#renderer/components/datasets/DatasetMenu.vue'
import DatasetTabs from '#renderer/components/datasets/DatasetTabs.vue'
import NoticeList from '#renderer/components/import/NoticeList.vue'
import PageFrame from '#renderer/components/PageFrame.vue'
import QueryState from '#renderer/components/QueryState.vue'
import { useQuery } from '#renderer/composables/use-query.ts'
import { datasetText } from '#shared/locales/datasets.ts'
import { shellText } from '#shared/locales/shell.ts'

const id = Number(useRoute().params.id)
const router = useRouter()
const query = useQuery(() => call('datasets.get', id))
const shown = computed(() => (query.failure ? undefined : query.value))
</script>

<template>
  <PageFrame
    :title="shown?.name ?? t(shellText.datasets)"
    :subtitle="shown && t(datasetText.size(shown.rows, shown.columns.length))"
    :parent="{ path: '/datasets', label: t(shellText.datasets) }"
  >
    <template v-if="shown" #actions>
      <DatasetMenu :dataset="shown" @deleting="router.push('/datasets')" />
      <NButton type="primary" @click="router.push(`/train?dataset=${id}`)">{{ t(shellText.train) }}</NButton>
    </template>
    <QueryState v-slot="{ value: dataset }" :query="query">
      <div v-if="dataset.note || dataset.testDataset || dataset.notices.length > 0" class="about">
        <p v-if="dataset.note">{{ dataset.note }}</p>
        <RouterLink v-if="dataset.testDataset" :to="`/datasets/${dataset.testDataset}`">
          {{ t(datasetText.readyMadeTest) }}
        </RouterLink>
        <details v-if="dataset.notices.length > 0">
          <summary class="muted">{{ t(datasetText.notices(dataset.notices.length)) }}</summary>
          <NoticeList :notices="dataset.notices" />
        </details>
      </div>
      <DatasetTabs :dataset="dataset" />
    </QueryState>
  </PageFrame>
</template>

<style scoped>
.about {
  display: grid;
  justify-items: start;
  gap: 4px;
  margin: -10px 0 -8px;
}

p {
  max-height: 90px;
  margin: 0;
  overflow-y: auto;
  overflow-wrap: anywhere;
  white-space: pre-line;
}

summary {
  cursor: pointer;
}
</style>
