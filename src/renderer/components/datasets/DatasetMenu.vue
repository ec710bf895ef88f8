<script setup lang="ts">
import { Ellipsis } from '@lucide/vue'
import { NButton, NModal } from 'naive-ui'
import { shallowRef } from 'vue'
import { call } from '#renderer/api.ts'
import { t } from '#renderer/appearance.ts'
import { useSave } from '#renderer/composables/use-action.ts'
import { datasetText } from '#shared/locales/datasets.ts'
import { shellText } from '#shared/locales/shell.ts'
import type { Dataset, ListedDataset } from '#shared/records.ts'
import SaveMenu from '../SaveMenu.vue'
import TaskProgress from '../TaskProgress.vue'
import DeleteDataset from './DeleteDataset.vue'
import NoteDialog from '../NoteDialog.vue'

const { dataset } = defineProps<{ dataset: Dataset | ListedDataset }>()
defineEmits<{ deleting: [] }>()

const ENTRIES = {
  edit: shellText.nameAndNote,
  csv: datasetText.exportCsv,
  xlsx: datasetText.exportXlsx,
  delete: shellText.delete,
}
/** A smaller export is over before its progress could be read. */
const CELLS_WORTH_PROGRESS = 100_000

const dialog = shallowRef<'edit' | 'delete'>()
const exporting = shallowRef<AbortController>()
const fraction = shallowRef(0)
const save = useSave()

function choose(entry: keyof typeof ENTRIES): void {
  if (entry === 'edit' || entry === 'delete') return void (dialog.value = entry)
  void save.run(dataset.name.replace(/\.(csv|tsv|txt|data?|xlsx?|mat)$/i, ''), entry, (file) => {
    const { signal } = (exporting.value = new AbortController())
    fraction.value = 0
    return call(
      'datasets.export',
      { id: dataset.id, format: entry, file },
      { signal, onProgress: (done) => (fraction.value = done) },
    ).finally(() => (exporting.value = undefined))
  })
}
</script>

<template>
  <SaveMenu :formats="ENTRIES" @choose="choose">
    <NButton quaternary circle :aria-label="t(datasetText.actionsOn(dataset.name))">
      <Ellipsis :size="18" />
    </NButton>
  </SaveMenu>
  <NoteDialog v-if="dialog === 'edit'" of="datasets" :record="dataset" @close="dialog = undefined" />
  <DeleteDataset
    v-if="dialog === 'delete'"
    :dataset="dataset"
    @close="dialog = undefined"
    @deleting="$emit('deleting')"
  />
  <NModal
    v-if="exporting && dataset.rows * dataset.columns.length > CELLS_WORTH_PROGRESS"
    show
    preset="dialog"
    :show-icon="false"
    :closable="false"
    :mask-closable="false"
    :negative-text="t(shellText.cancel)"
    @update:show="exporting?.abort()"
  >
    <TaskProgress :label="t(datasetText.exporting)" :fraction="fraction" />
  </NModal>
</template>
