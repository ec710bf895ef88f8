<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { isDark, language } from '#renderer/appearance.ts'
import { methodLook } from '#renderer/charts/style.ts'
import type { Method } from '#shared/settings.ts'
import { formatRows, numericColumns, type SmallTable } from '#shared/small-table.ts'

const { table, methods } = defineProps<{
  table: SmallTable
  /** Each row's method, whose colour marks it. */
  methods?: Method[]
}>()

const sort = shallowRef<{ column: number; direction: 1 | -1 }>()
const colours = computed(() =>
  methods?.map(
    (method) =>
      methodLook(method, { theme: isDark.value ? 'dark' : 'light', language: language.value }).colour,
  ),
)
const texts = computed(() => formatRows(table))
const isNumeric = computed(() => numericColumns(table))

/** Undefined figures come last in either direction. */
const order = computed(() => {
  const places = [...table.rows.keys()]
  if (!sort.value) return places
  const { column, direction } = sort.value
  const cells = table.rows.map((row) => row[column])
  return places.sort((first, second) => {
    const [a, b] = [cells[first], cells[second]]
    if (a === null || b === null) return Number(a === null) - Number(b === null)
    return (
      direction *
      (isNumeric.value[column]
        ? Number(a) - Number(b)
        : String(a).localeCompare(String(b), undefined, { numeric: true }))
    )
  })
})

function sortBy(column: number): void {
  const isAscending = sort.value?.column === column && sort.value.direction === 1
  sort.value = { column, direction: isAscending ? -1 : 1 }
}
</script>

<template>
  <div class="scroller">
    <table>
      <thead>
        <tr>
          <th
            v-for="(heading, column) in table.columns"
            :key="column"
            scope="col"
            :class="{ numeric: isNumeric[column] }"
            :aria-sort="
              sort?.column !== column ? undefined : sort.direction === 1 ? 'ascending' : 'descending'
            "
          >
            <button :title="heading" @click="sortBy(column)">{{ heading }}</button>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="row in order" :key="row" :class="{ dotted: colours }" :style="{ '--dot': colours?.[row] }">
          <td
            v-for="(text, column) in texts[row]"
            :key="column"
            :class="{ numeric: isNumeric[column] }"
            :title="isNumeric[column] ? undefined : text"
          >
            {{ text }}
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.scroller {
  max-height: 460px;
  margin-top: 8px;
  overflow: auto;
}

table {
  width: 100%;
  border-spacing: 0;
  font-size: 13.5px;
}

th,
td {
  max-width: 280px;
  padding: 5px 8px;
  overflow: hidden;
  border-bottom: 1px solid var(--border);
  text-align: left;
  text-overflow: ellipsis;
}

td {
  white-space: nowrap;
}

th {
  position: sticky;
  top: 0;
  background: var(--surface);
  color: var(--muted);
  font-weight: 500;
  vertical-align: bottom;
}

button {
  padding: 0;
  border: 0;
  background: none;
  color: inherit;
  font: inherit;
  text-align: inherit;
  word-break: keep-all;
  cursor: pointer;
}

[aria-sort='ascending'] button::after {
  content: ' ↑';
}

[aria-sort='descending'] button::after {
  content: ' ↓';
}

.numeric {
  text-align: right;
}

.numeric + :not(.numeric) {
  padding-left: 20px;
}

.dotted td:first-child::before {
  content: '';
  display: inline-block;
  width: 9px;
  height: 9px;
  margin-right: 7px;
  border-radius: 50%;
  background: var(--dot);
}
</style>
