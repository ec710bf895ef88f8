<script setup lang="ts">
import { NButton, NModal } from 'naive-ui'
import { shallowRef, watch } from 'vue'
import { t } from '#renderer/appearance.ts'
import TableReading from '#renderer/components/import/TableReading.vue'
import type { TableSource } from '#shared/contract/files.ts'
import { predictingText } from '#shared/locales/model-pages.ts'
import { shellText } from '#shared/locales/shell.ts'
import type { ReadOptions } from '#shared/reading.ts'

defineProps<{ source: TableSource; options: ReadOptions }>()
const emit = defineEmits<{ apply: [options: ReadOptions] }>()
const show = defineModel<boolean>('show', { required: true })

const adjusted = shallowRef<ReadOptions>()
// What was settled for the last file does not hold for the next.
watch(show, (isShown) => isShown && (adjusted.value = undefined))

function apply(): void {
  show.value = false
  if (adjusted.value) emit('apply', adjusted.value)
}
</script>

<template>
  <NModal
    v-model:show="show"
    preset="card"
    style="width: min(1000px, 94vw)"
    :title="t(predictingText.howRead)"
  >
    <TableReading
      style="height: min(480px, 62vh)"
      :source
      :initial-options="options"
      @settled="adjusted = $event?.options"
    />
    <template #footer>
      <div class="row" style="justify-content: flex-end">
        <NButton @click="show = false">{{ t(shellText.cancel) }}</NButton>
        <NButton type="primary" :disabled="!adjusted" @click="apply">{{ t(predictingText.apply) }}</NButton>
      </div>
    </template>
  </NModal>
</template>
