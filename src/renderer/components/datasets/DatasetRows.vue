<script setup lang="ts">
import { computed, shallowReactive, shallowRef, useTemplateRef, watch } from 'vue'
import { call } from '#renderer/api.ts'
import { t } from '#renderer/appearance.ts'
import { useAction } from '#renderer/composables/use-action.ts'
import { TILE } from '#shared/contract/datasets.ts'
import { exploreText, kindLabels } from '#shared/locales/datasets.ts'
import type { Cell, ColumnSummary } from '#shared/table.ts'
import CellGrid from '../table/CellGrid.vue'

const { id } = defineProps<{ id: number; rows: number; columns: ColumnSummary[] }>()

const TILES_KEPT = 100

const grid = useTemplateRef('grid')
const tiles = shallowReactive(new Map<string, Cell[][]>())
const view = shallowRef({ rows: [] as number[], columns: [] as number[] })

const startOf = (index: number, size: number): number => index - (index % size)
const keyOf = (row: number, column: number): string =>
  `${startOf(row, TILE.rows)} ${startOf(column, TILE.columns)}`

function cell(row: number, column: number): Cell | undefined {
  return tiles.get(keyOf(row, column))?.[column % TILE.columns][row % TILE.rows]
}

const lacking = computed(() => {
  for (const row of view.value.rows) {
    const column = view.value.columns.find((column) => !tiles.has(keyOf(row, column)))
    if (column !== undefined) return { row: startOf(row, TILE.rows), column: startOf(column, TILE.columns) }
  }
  return null
})

// One tile at a time, so that a dragged scroll bar leaves no queue of tiles that are out of view.
const load = useAction(async () => {
  for (let corner = lacking.value; corner; corner = lacking.value) {
    tiles.set(keyOf(corner.row, corner.column), await call('datasets.tile', { id, ...corner }))
    const [oldest] = tiles.keys()
    if (tiles.size > TILES_KEPT) tiles.delete(oldest)
  }
})
watch(view, () => load.pending || load.run())

defineExpose({
  showRow: (row: number) => grid.value?.showRow(row),
  showColumn: (column: number) => grid.value?.showColumn(column),
})
</script>

<template>
  <CellGrid
    ref="grid"
    :label="t(exploreText.table)"
    :rows="rows"
    :columns="columns"
    :cell="cell"
    @view="(rows, columns) => (view = { rows, columns })"
  >
    <template #caption="{ column }">
      <small class="muted">{{ t(kindLabels[columns[column].kind]) }}</small>
    </template>
  </CellGrid>
</template>

<style scoped>
small {
  font-size: 12px;
}
</style>
