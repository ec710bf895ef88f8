<script setup lang="ts">
import { FileText } from '@lucide/vue'
import { NButton, NButtonGroup } from 'naive-ui'
import { call } from '#renderer/api.ts'
import { language, t } from '#renderer/appearance.ts'
import { useSave } from '#renderer/composables/use-action.ts'
import type { ComparisonRequest } from '#shared/contract/comparison.ts'
import { reportText } from '#shared/locales/compare-page.ts'

const { request, name } = defineProps<{ request: ComparisonRequest; name: string; isPrimary?: boolean }>()

const save = useSave()

function saveAs(format: 'pdf' | 'html'): void {
  void save.run(t(reportText.fileName(name)), format, async (file) => {
    const { gatherReport } = await import('#renderer/report/gather.ts')
    const html = await gatherReport(request, language.value)
    if (format === 'pdf') await call('reports.savePdf', { file, html })
    else await call('files.write', { file, bytes: new TextEncoder().encode(html) })
  })
}
</script>

<template>
  <NButtonGroup>
    <NButton :type="isPrimary ? 'primary' : 'default'" :loading="save.pending" @click="saveAs('pdf')">
      <template #icon><FileText :size="16" /></template>{{ t(reportText.pdf) }}
    </NButton>
    <NButton :disabled="save.pending" :title="t(reportText.htmlHint)" @click="saveAs('html')">{{
      t(reportText.html)
    }}</NButton>
  </NButtonGroup>
</template>
