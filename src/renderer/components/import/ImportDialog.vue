<script setup lang="ts">
import { CircleCheck } from '@lucide/vue'
import { NButton, NInput, NModal, useMessage } from 'naive-ui'
import { computed, onScopeDispose, shallowRef, type ComponentPublicInstance } from 'vue'
import { useRouter } from 'vue-router'
import { call } from '#renderer/api.ts'
import { t } from '#renderer/appearance.ts'
import { useAction } from '#renderer/composables/use-action.ts'
import { useDroppedFile } from '#renderer/composables/use-dropped-file.ts'
import { openImport, type ImportRequest } from '#renderer/composables/use-import.ts'
import type { ImportedDataset } from '#shared/contract/datasets.ts'
import type { TableSource } from '#shared/contract/files.ts'
import { datasetText } from '#shared/locales/datasets.ts'
import { importText } from '#shared/locales/importing.ts'
import { shellText } from '#shared/locales/shell.ts'
import EmptyState from '../EmptyState.vue'
import TaskProgress from '../TaskProgress.vue'
import TableReading, { type SettledReading } from './TableReading.vue'

const { source, take } = defineProps<{ source: TableSource; take?: ImportRequest['take'] }>()
const emit = defineEmits<{ close: [] }>()

const router = useRouter()
const message = useMessage()
const reading = shallowRef<SettledReading | null>(null)
const typedName = shallowRef<string>()
const fraction = shallowRef(0)
const imported = shallowRef<ImportedDataset>()
const closing = new AbortController()
onScopeDispose(() => closing.abort())
useDroppedFile((file) => openImport(file, take))

const suggestedName = computed(() => {
  const sheet = reading.value?.options.sheet
  return sheet === undefined ? source.name : `${source.name} (${sheet})`
})

const store = useAction(async () => {
  if (!reading.value || imported.value) return
  const { options, dismissed } = reading.value
  const name = typedName.value?.trim() || suggestedName.value
  fraction.value = 0
  const dataset = await call(
    'datasets.import',
    { source, options, dismissed, name },
    { signal: closing.signal, onProgress: (done) => (fraction.value = done) },
  )
  if (closing.signal.aborted) return
  if (!take) return void (imported.value = dataset)
  if (dataset.reused) message.info(t(importText.reused(dataset.name)))
  take(dataset)
  emit('close')
})

function leaveFor(path: string): void {
  emit('close')
  void router.push(path)
}

function focus(button: unknown): void {
  requestAnimationFrame(() => (button as ComponentPublicInstance | null)?.$el.focus())
}
</script>

<template>
  <NModal
    show
    preset="card"
    class="import-dialog"
    :class="{ finished: imported }"
    :title="imported ? ' ' : t(importText.title(source.name))"
    :aria-label="t(importText.title(source.name))"
    :mask-closable="false"
    :auto-focus="false"
    transform-origin="center"
    @update:show="emit('close')"
  >
    <EmptyState
      v-if="imported"
      :icon="CircleCheck"
      :title="t(imported.reused ? importText.alreadyHere : importText.imported)"
      :hint="
        [
          imported.reused
            ? t(importText.reused(imported.name))
            : `${imported.name} · ${t(datasetText.size(imported.rows, imported.columns.length))}`,
          imported.testDataset ? t(importText.withTestRows) : '',
        ].join('\n')
      "
    >
      <NButton @click="leaveFor(`/datasets/${imported.id}`)">{{ t(importText.viewDataset) }}</NButton>
      <NButton :ref="focus" type="primary" @click="leaveFor(`/train?dataset=${imported.id}`)">
        {{ t(shellText.train) }}
      </NButton>
    </EmptyState>
    <TableReading v-else :source="source" :inert="store.pending" @settled="reading = $event" />

    <template v-if="!imported" #footer>
      <form class="row" @submit.prevent="store.pending || store.run()">
        <TaskProgress v-if="store.pending" class="lead" :label="t(importText.storing)" :fraction="fraction" />
        <label v-else class="lead">
          {{ t(shellText.name) }}
          <NInput :value="typedName ?? suggestedName" placeholder="" @update:value="typedName = $event" />
        </label>
        <NButton @click="emit('close')">{{ t(shellText.cancel) }}</NButton>
        <NButton type="primary" attr-type="submit" :disabled="!reading || store.pending">
          {{ t(importText.import) }}
        </NButton>
      </form>
    </template>
  </NModal>
</template>

<style scoped>
.lead {
  margin: 0 auto 0 0;
  text-align: left;
}

label:not(.task) {
  display: flex;
  align-items: center;
  gap: 10px;
  width: 420px;
  white-space: nowrap;
}
</style>

<style>
.import-dialog {
  width: min(1180px, 100vw - 48px);
  height: min(820px, 100vh - 40px);
  /* Scaling and blurring so large a card would slow the reading on a machine with no graphics card. */
  box-shadow: none !important;
  transition: none !important;
}

.import-dialog.finished {
  width: 520px;
  height: auto;
}

.import-dialog.finished .empty {
  padding: 0 0 16px;
  white-space: pre-line;
}

.import-dialog .n-card-header__main {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.import-dialog > :is(.n-card__content, .n-card-content) {
  display: flex;
  flex-direction: column;
  min-height: 0;
  overflow-y: auto;
}
</style>
