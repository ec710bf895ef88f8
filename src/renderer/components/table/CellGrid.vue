<script setup lang="ts">
// A table of any size, of which only the cells in view exist. Its parent gives it a height.
import { useElementSize } from '@vueuse/core'
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import { useLongScroll } from '#renderer/composables/use-long-scroll.ts'
import type { Cell } from '#shared/table.ts'
import { formatCount } from '#shared/text.ts'
import { formatDataCell, type CellColumn } from '#shared/format-cell.ts'

const { rows, columns, cell } = defineProps<{
  label: string
  rows: number
  columns: (CellColumn & { name: string })[]
  /** Undefined while the cell is still on its way. */
  cell: (row: number, column: number) => Cell | undefined
}>()
const emit = defineEmits<{ view: [rows: number[], columns: number[]] }>()
defineSlots<{ caption(props: { column: number }): unknown }>()

const ROW_HEIGHT = 28
const DIGIT_WIDTH = 8.3
const HEADER_HEIGHT = 54
const COLUMN_WIDTH = { least: 112, withDates: 148, most: 220 }

const scroller = useTemplateRef('scroller')
const { width, height } = useElementSize(scroller)
const left = shallowRef(0)
const { top, trackHeight, scrollTo } = useLongScroll(scroller, () => ({
  content: HEADER_HEIGHT + rows * ROW_HEIGHT,
  view: height.value,
  line: ROW_HEIGHT,
}))

const gutter = computed(() => 26 + 8 * formatCount(rows).length)
const columnWidth = computed(() => {
  const least = columns.some(({ kind }) => kind === 'date') ? COLUMN_WIDTH.withDates : COLUMN_WIDTH.least
  const share = Math.floor((width.value - gutter.value) / columns.length)
  return Math.max(least, Math.min(COLUMN_WIDTH.most, share))
})

function inView(offset: number, extent: number, size: number, count: number): number[] {
  const first = Math.floor(offset / size)
  return Array.from(
    { length: Math.min(count, Math.ceil((offset + extent) / size)) - first },
    (_, i) => first + i,
  )
}

const shownRows = computed(() => inView(top.value, height.value - HEADER_HEIGHT, ROW_HEIGHT, rows))
// One more than fits, so that the Tab key finds the next column's control.
const shownColumns = computed(() =>
  inView(left.value, width.value + columnWidth.value - gutter.value, columnWidth.value, columns.length),
)
watch([shownRows, shownColumns], (view) => emit('view', ...view))

const cellsOf = (row: number): { text: string; title: string; classes: object }[] =>
  shownColumns.value.map((column) => {
    const value = cell(row, column)
    const room = (columnWidth.value - 20) / DIGIT_WIDTH
    return {
      text: value === undefined ? '' : formatDataCell(value, columns[column], room),
      title: formatDataCell(value ?? '', columns[column]),
      classes: { number: columns[column].kind === 'number', muted: value === null },
    }
  })

/** The viewport is pinned, so the browser cannot bring a focused control into view by itself. */
function showColumn(column: number): void {
  const start = column * columnWidth.value
  const leftmost = start + columnWidth.value + gutter.value - width.value
  scroller.value?.scrollTo({ left: Math.min(start, Math.max(left.value, leftmost)) })
}

defineExpose({ showColumn, showRow: (row: number) => scrollTo(row * ROW_HEIGHT) })
</script>

<template>
  <div class="frame">
    <div
      ref="scroller"
      class="scroller"
      tabindex="0"
      role="table"
      :aria-label="label"
      :aria-rowcount="rows + 1"
      :aria-colcount="columns.length + 1"
      :style="{
        '--row': `${ROW_HEIGHT}px`,
        '--header': `${HEADER_HEIGHT}px`,
        '--gutter': `${gutter}px`,
        '--column': `${columnWidth}px`,
      }"
      @scroll="left = scroller?.scrollLeft ?? 0"
    >
      <div :style="{ width: `${gutter + columns.length * columnWidth}px`, height: `${trackHeight}px` }">
        <div
          class="viewport"
          :style="{
            width: `${Math.min(width, gutter + columns.length * columnWidth)}px`,
            height: `${Math.min(height, trackHeight)}px`,
            '--shift': `${-(left % columnWidth)}px`,
          }"
        >
          <div class="line header" role="row" aria-rowindex="1">
            <div class="gutter" />
            <div
              v-for="column in shownColumns"
              :key="column"
              role="columnheader"
              :class="{ number: columns[column].kind === 'number' }"
              :aria-colindex="column + 2"
              @focusin="showColumn(column)"
            >
              <b :title="columns[column].name">{{ columns[column].name }}</b>
              <slot name="caption" :column="column" />
            </div>
          </div>
          <div :style="{ translate: `0 ${-(top % ROW_HEIGHT)}px` }">
            <div
              v-for="(row, place) in shownRows"
              :key="place"
              class="line"
              role="row"
              :aria-rowindex="row + 2"
            >
              <div class="gutter muted" role="rowheader">{{ formatCount(row + 1) }}</div>
              <div
                v-for="({ text, title, classes }, index) in cellsOf(row)"
                :key="index"
                role="cell"
                :class="classes"
                :title="title"
              >
                {{ text }}
              </div>
            </div>
          </div>
        </div>
      </div>
    </div>
  </div>
</template>

<style scoped>
.frame {
  position: relative;
  flex: 1;
  min-height: 160px;
  overflow: hidden;
  border: 1px solid var(--border);
  border-radius: 8px;
  background: var(--surface);
  font-size: 13px;
}

.frame:has(.scroller:focus-visible) {
  outline: 2px solid var(--accent);
}

.scroller {
  position: absolute;
  inset: 0;
  overflow: auto;
  overflow-anchor: none;
  outline: none;
}

.viewport {
  position: sticky;
  top: 0;
  left: 0;
  overflow: clip;
}

.line {
  display: flex;
  height: var(--row);
  line-height: var(--row);
}

.line > div {
  flex: 0 0 var(--column);
  padding: 0 10px;
  overflow: hidden;
  border-bottom: 1px solid color-mix(in srgb, var(--border) 55%, transparent);
  text-overflow: ellipsis;
  white-space: nowrap;
}

.line > .gutter {
  position: relative;
  flex-basis: var(--gutter);
  margin-right: var(--shift);
  border-right: 1px solid var(--border);
  background: var(--page);
  text-align: right;
}

.number {
  text-align: right;
}

.header {
  position: relative;
  z-index: 1;
  height: var(--header);
  background: var(--page);
  line-height: 20px;
}

.header > div {
  padding-top: 6px;
  border-bottom-color: var(--border);
}

b {
  display: block;
  overflow: hidden;
  font-weight: 600;
  text-overflow: ellipsis;
}
</style>
