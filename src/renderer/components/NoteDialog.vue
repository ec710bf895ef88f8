<script setup lang="ts">
import { NButton, NInput, NModal } from 'naive-ui'
import { shallowRef } from 'vue'
import { call } from '#renderer/api.ts'
import { t } from '#renderer/appearance.ts'
import { useAction } from '#renderer/composables/use-action.ts'
import { shellText } from '#shared/locales/shell.ts'

const { of, record } = defineProps<{
  of: 'datasets' | 'experiments' | 'runs'
  record: { id: number; name: string; note: string }
}>()
const emit = defineEmits<{ close: [] }>()

const name = shallowRef(record.name)
const note = shallowRef(record.note)
const save = useAction(async () => {
  await call(`${of}.annotate`, { id: record.id, name: name.value, note: note.value })
  emit('close')
})
</script>

<template>
  <NModal
    show
    preset="card"
    style="width: 480px"
    :title="t(shellText.nameAndNote)"
    :closable="false"
    :mask-closable="false"
    @update:show="emit('close')"
  >
    <form class="stack" @submit.prevent="save.run">
      <label>{{ t(shellText.name) }}<NInput v-model:value="name" placeholder="" /></label>
      <label
        >{{ t(shellText.note) }}<NInput v-model:value="note" type="textarea" :rows="4" placeholder=""
      /></label>
      <div class="row" style="justify-content: flex-end">
        <NButton @click="emit('close')">{{ t(shellText.cancel) }}</NButton>
        <NButton type="primary" attr-type="submit" :disabled="of === 'datasets' && name.trim() === ''">{{
          t(shellText.save)
        }}</NButton>
      </div>
    </form>
  </NModal>
</template>
