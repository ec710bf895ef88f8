<script setup lang="ts">
import { NButton, NInput, NModal } from 'naive-ui'
import { shallowRef } from 'vue'
import { call } from '#renderer/api.ts'
import { t } from '#renderer/appearance.ts'
import { useAction } from '#renderer/composables/use-action.ts'
import { datasetText } from '#shared/locales/datasets.ts'
import { shellText } from '#shared/locales/shell.ts'
import type { Dataset } from '#shared/records.ts'

const { dataset } = defineProps<{ dataset: Dataset }>()
const emit = defineEmits<{ close: [] }>()

const name = shallowRef(dataset.name)
const note = shallowRef(dataset.note)

const save = useAction(async () => {
  await call('datasets.annotate', { id: dataset.id, name: name.value, note: note.value })
  emit('close')
})
</script>

<template>
  <NModal
    show
    preset="dialog"
    :show-icon="false"
    :closable="false"
    :mask-closable="false"
    :title="t(datasetText.edit)"
    @update:show="emit('close')"
  >
    <form class="stack" @submit.prevent="save.run()">
      <label>{{ t(shellText.name) }}<NInput v-model:value="name" placeholder="" /></label>
      <label>{{ t(shellText.note) }}<NInput v-model:value="note" type="textarea" placeholder="" /></label>
      <div class="row">
        <NButton @click="emit('close')">{{ t(shellText.cancel) }}</NButton>
        <NButton type="primary" attr-type="submit" :disabled="name.trim() === ''">{{
          t(shellText.save)
        }}</NButton>
      </div>
    </form>
  </NModal>
</template>

<style scoped>
.row {
  justify-content: end;
}
</style>
