<script setup lang="ts">
import { computed } from 'vue'
import { t } from '#renderer/appearance.ts'
import type { Preview } from '#shared/contract/datasets.ts'
import { datasetText, kindLabels } from '#shared/locales/datasets.ts'
import { importText } from '#shared/locales/importing.ts'
import { COLUMN_KINDS, type ColumnKind } from '#shared/table.ts'
import CellGrid from '../table/CellGrid.vue'

const { preview } = defineProps<{ preview: Preview }>()
const emit = defineEmits<{ kind: [name: string, kind: ColumnKind] }>()

const shownRows = computed(() => preview.cells[0].length)
const summary = computed(() => {
  const { rows, columns, testRows } = preview
  const parts = [
    datasetText.size(rows, columns.length),
    testRows !== null && importText.testRows(testRows),
    shownRows.value < rows && importText.firstRows(shownRows.value),
  ]
  return parts.flatMap((part) => (part ? [t(part)] : [])).join(' · ')
})

function changeKind(column: number, { target }: Event): void {
  emit('kind', preview.columns[column].name, (target as HTMLSelectElement).value as ColumnKind)
}
</script>

<template>
  <CellGrid
    :label="t(importText.preview)"
    :rows="shownRows"
    :columns="preview.columns"
    :cell="(row, column) => preview.cells[column][row]"
  >
    <template #caption="{ column }">
      <select
        :value="preview.columns[column].kind"
        :aria-label="t(importText.kindOf(preview.columns[column].name))"
        @change="changeKind(column, $event)"
      >
        <option v-for="kind in COLUMN_KINDS" :key="kind" :value="kind">{{ t(kindLabels[kind]) }}</option>
      </select>
    </template>
  </CellGrid>
  <div class="muted summary">{{ summary }}</div>
</template>

<style scoped>
select {
  margin: 0 -4px;
  border: 0;
  background: var(--page);
  color: var(--accent);
  font: inherit;
  font-size: 12px;
  cursor: pointer;
  field-sizing: content;
}

.summary {
  margin-top: -6px;
  font-size: 13px;
}
</style>
