<script setup lang="ts">
import { Download } from '@lucide/vue'
import { NButton } from 'naive-ui'
import { call } from '#renderer/api.ts'
import { t } from '#renderer/appearance.ts'
import { useSave } from '#renderer/composables/use-action.ts'
import { tableExportText } from '#shared/locales/charts.ts'
import type { SmallTable, TableFormat } from '#shared/small-table.ts'
import SaveMenu from './SaveMenu.vue'

const { fileName, table } = defineProps<{
  /** Without an extension. */
  fileName: string
  /** Called only when the user saves. */
  table: () => SmallTable | Promise<SmallTable>
}>()

const save = useSave()

function saveAs(format: TableFormat): void {
  void save.run(fileName, format, async (file) => call('tables.save', { file, format, table: await table() }))
}
</script>

<template>
  <SaveMenu :formats="tableExportText.formats" @choose="saveAs">
    <NButton quaternary size="small" :loading="save.pending">
      <template #icon><Download :size="16" /></template>{{ t(tableExportText.save) }}
    </NButton>
  </SaveMenu>
</template>
