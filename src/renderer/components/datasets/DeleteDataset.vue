<script setup lang="ts">
import { NButton, NModal } from 'naive-ui'
import { call } from '#renderer/api.ts'
import { t } from '#renderer/appearance.ts'
import { useAction } from '#renderer/composables/use-action.ts'
import { useQuery } from '#renderer/composables/use-query.ts'
import { datasetMessages, deletionText } from '#shared/locales/datasets.ts'
import { shellText } from '#shared/locales/shell.ts'
import type { Dataset, ListedDataset } from '#shared/records.ts'
import QueryState from '../QueryState.vue'

const { dataset } = defineProps<{ dataset: Dataset | ListedDataset }>()
const emit = defineEmits<{ close: []; deleting: [] }>()

const dependents = useQuery(() => call('datasets.dependents', dataset.id))

const remove = useAction(() => {
  emit('deleting')
  emit('close')
  return call('datasets.delete', dataset.id)
})
</script>

<template>
  <NModal
    show
    preset="dialog"
    style="overflow-wrap: anywhere"
    :show-icon="false"
    :closable="false"
    :title="t(deletionText.title(dataset.name))"
    @update:show="emit('close')"
  >
    <QueryState v-slot="{ value: { experiments, models, unfinishedRuns, testRowsOf } }" :query="dependents">
      <p v-if="unfinishedRuns > 0" role="alert">{{ t(datasetMessages.datasetInUse(dataset)) }}</p>
      <template v-else>
        <p>{{ t(deletionText.copyOnly) }}</p>
        <p>{{ t(experiments > 0 ? deletionText.used(experiments, models) : deletionText.unused) }}</p>
        <p v-if="testRowsOf.length > 0">{{ t(deletionText.testRowsOf(testRowsOf)) }}</p>
      </template>
    </QueryState>
    <template #action>
      <NButton @click="emit('close')">{{ t(shellText.cancel) }}</NButton>
      <NButton type="error" :disabled="dependents.value?.unfinishedRuns !== 0" @click="remove.run()">
        {{ t(shellText.delete) }}
      </NButton>
    </template>
  </NModal>
</template>
