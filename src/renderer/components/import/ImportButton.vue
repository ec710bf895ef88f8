<script setup lang="ts">
import { FileUp } from '@lucide/vue'
import { NButton } from 'naive-ui'
import { call } from '#renderer/api.ts'
import { t } from '#renderer/appearance.ts'
import { useAction } from '#renderer/composables/use-action.ts'
import { openImport, type ImportRequest } from '#renderer/composables/use-import.ts'
import { importText } from '#shared/locales/importing.ts'

const { take } = defineProps<{ take?: ImportRequest['take'] }>()

const choose = useAction(async () => {
  const file = await call('dialogs.open', 'table')
  if (file) openImport(file, take)
})
</script>

<template>
  <NButton @click="choose.run()">
    <template #icon><FileUp :size="16" /></template>
    <slot>{{ t(importText.importFile) }}</slot>
  </NButton>
</template>
