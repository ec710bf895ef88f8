<script setup lang="ts">
import { CircleAlert, Download, FileSpreadsheet } from '@lucide/vue'
import { NButton } from 'naive-ui'
import { computed, shallowRef } from 'vue'
import { call } from '#renderer/api.ts'
import { language, say, t } from '#renderer/appearance.ts'
import EmptyState from '#renderer/components/EmptyState.vue'
import NoticeList from '#renderer/components/import/NoticeList.vue'
import SaveMenu from '#renderer/components/SaveMenu.vue'
import TaskProgress from '#renderer/components/TaskProgress.vue'
import { useSave } from '#renderer/composables/use-action.ts'
import { useQuery } from '#renderer/composables/use-query.ts'
import { quotedNames } from '#shared/locales/columns.ts'
import { importText } from '#shared/locales/importing.ts'
import { outputFormatLabels, predictingText } from '#shared/locales/model-pages.ts'
import { shellText } from '#shared/locales/shell.ts'
import type { OutputFormat } from '#shared/prediction.ts'
import type { ModelDetails } from '#shared/stored-models.ts'
import PredictedRows from './PredictedRows.vue'
import PredictionScores from './PredictionScores.vue'
import ReadingDialog from './ReadingDialog.vue'
import { useTableSource } from './use-table-source.ts'

const { model, level } = defineProps<{ model: ModelDetails; level: number }>()
const emit = defineEmits<{ opened: [] }>()

const { table, open, choose } = useTableSource(() => emit('opened'))
const fraction = shallowRef(0)
const isAdjusting = shallowRef(false)
const save = useSave()
const onProgress = (done: number): void => void (fraction.value = done)

const answer = useQuery(
  async (signal) => {
    const asked = table.value
    if (!asked) return null
    fraction.value = 0
    const request = { model: model.stored, ...asked, level }
    return { asked, preview: await call('models.previewPrediction', request, { signal, onProgress }) }
  },
  { live: false },
)
// The last answer stays through a change of level, but never stands under the name of another table.
const preview = computed(() =>
  answer.value?.asked === table.value && !answer.failure ? answer.value?.preview : undefined,
)

function saveAs(format: OutputFormat): void {
  if (!table.value) return
  const request = { model: model.stored, ...table.value, level, language: language.value }
  const name = t(predictingText.fileName(request.source.name.replace(/\.\w+$/, '')))
  void save.run(name, format, (output) => call('models.predict', { ...request, output, format }))
}
</script>

<template>
  <EmptyState
    v-if="!table"
    class="target"
    :icon="FileSpreadsheet"
    :title="t(predictingText.start)"
    :hint="t(predictingText.needs(quotedNames(model.inputs.map(({ name }) => name))))"
  >
    <NButton type="primary" @click="choose">{{ t(predictingText.chooseFile) }}</NButton>
  </EmptyState>
  <template v-else>
    <div class="row source">
      <h2 class="cut" :title="table.source.name">{{ table.source.name }}</h2>
      <span class="muted count">{{ preview ? t(predictingText.rows(preview.rows)) : '' }}</span>
      <NButton v-if="preview" quaternary @click="isAdjusting = true">{{ t(predictingText.howRead) }}</NButton>
      <NButton @click="choose">{{ t(predictingText.anotherFile) }}</NButton>
      <SaveMenu v-if="preview" :formats="outputFormatLabels" @choose="saveAs">
        <NButton type="primary" :loading="save.pending || answer.loading">
          <template #icon><Download /></template>{{ t(predictingText.save) }}
        </NButton>
      </SaveMenu>
    </div>
    <template v-if="preview">
      <NoticeList :notices="preview.notices" />
      <PredictedRows :preview="preview" />
      <PredictionScores v-if="preview.scores.length > 0" :scores="preview.scores" :method="model.method" />
    </template>
    <EmptyState
      v-else-if="answer.failure && !answer.loading"
      role="alert"
      :icon="CircleAlert"
      :title="t(predictingText.failed)"
      :hint="say(answer.failure)"
    >
      <NButton @click="isAdjusting = true">{{ t(predictingText.howRead) }}</NButton>
      <NButton @click="answer.reload">{{ t(shellText.retry) }}</NButton>
    </EmptyState>
    <div v-else class="stack waiting">
      <TaskProgress :label="t(importText.reading)" :fraction="fraction" />
      <NButton size="small" @click="table = undefined">{{ t(shellText.cancel) }}</NButton>
    </div>

    <ReadingDialog v-model:show="isAdjusting" v-bind="table" @apply="open(table.source, $event)" />
  </template>
</template>

<style scoped>
.target {
  border: 1.5px dashed var(--border);
  border-radius: 10px;
}

.source {
  flex-wrap: nowrap;
}

.count {
  flex: 1 0 auto;
}

.waiting {
  align-items: center;
  margin: auto 0;
}
</style>
