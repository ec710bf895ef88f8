<script setup lang="ts">
import { Share, Trash2 } from '@lucide/vue'
import { NButton, useDialog } from 'naive-ui'
import { computed } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { call } from '#renderer/api.ts'
import { language, t } from '#renderer/appearance.ts'
import ModelError from '#renderer/components/models/ModelError.vue'
import ModelSections from '#renderer/components/models/ModelSections.vue'
import PageFrame from '#renderer/components/PageFrame.vue'
import QueryState from '#renderer/components/QueryState.vue'
import SaveMenu from '#renderer/components/SaveMenu.vue'
import { useAction, useSave } from '#renderer/composables/use-action.ts'
import { useQuery } from '#renderer/composables/use-query.ts'
import { activationNames, methodNames } from '#shared/locales/methods.ts'
import { exportFormatLabels, kindLabels, modelText } from '#shared/locales/model-pages.ts'
import { shellText } from '#shared/locales/shell.ts'
import { EXPORT_EXTENSIONS, suggestFileName, type ExportFormat } from '#shared/model-file.ts'
import type { StoredModel } from '#shared/stored-models.ts'

const { params } = useRoute()
const router = useRouter()
const dialog = useDialog()
const save = useSave()

const id = Number(params.id)
const stored: StoredModel = params.imported ? { imported: id } : { run: id }
// A model never changes, and loading it again would redo every prediction on the page.
const model = useQuery(() => call('models.get', stored), { live: false })

const subtitle = computed(() => {
  if (!model.value) return undefined
  const { kind, method, hidden, activation } = model.value
  const neurons = hidden > 0 ? [modelText.neurons(hidden, activationNames[activation])] : []
  const run = kind === 'imported' ? [] : [modelText.run(id)]
  return [kindLabels[kind], methodNames[method], ...neurons, ...run].map(t).join(' · ')
})

function exportAs(format: ExportFormat): void {
  const name = suggestFileName(model.value?.name ?? '', format).replace(/\.\w+$/, '')
  void save.run(name, EXPORT_EXTENSIONS[format], (file) =>
    call('models.export', { model: stored, format, file, language: language.value }),
  )
}

const remove = useAction(async () => {
  await call('models.deleteImported', id)
  await router.replace('/models')
})

function confirmRemoval(): void {
  dialog.warning({
    title: t(shellText.delete),
    content: t(modelText.confirmDelete),
    positiveText: t(shellText.delete),
    negativeText: t(shellText.cancel),
    onPositiveClick: () => remove.run(),
  })
}
</script>

<template>
  <PageFrame
    :title="model.value?.name ?? t(shellText.models)"
    :subtitle="subtitle"
    :parent="{ path: '/models', label: t(shellText.models) }"
  >
    <template v-if="model.value" #actions>
      <NButton v-if="model.value.experiment === null" quaternary @click="confirmRemoval">
        <template #icon><Trash2 /></template>{{ t(shellText.delete) }}
      </NButton>
      <NButton v-else quaternary @click="router.push(`/runs/experiment/${model.value.experiment}`)">
        {{ t(modelText.openExperiment) }}
      </NButton>
      <SaveMenu :formats="exportFormatLabels" @choose="exportAs">
        <NButton :loading="save.pending">
          <template #icon><Share /></template>{{ t(modelText.export) }}
        </NButton>
      </SaveMenu>
    </template>
    <QueryState v-slot="{ value }" :query="model">
      <ModelError :model="value" />
      <ModelSections :model="value" />
    </QueryState>
  </PageFrame>
</template>
