<script setup lang="ts">
import { useVirtualList } from '@vueuse/core'
import { NButton, NInput } from 'naive-ui'
import { computed, shallowRef, watch } from 'vue'
import { t } from '#renderer/appearance.ts'
import { leftOutLabels } from '#shared/locales/columns.ts'
import { settingLabels } from '#shared/locales/settings.ts'
import { formText } from '#shared/locales/train-form.ts'
import type { ColumnSummary } from '#shared/table.ts'
import type { Text } from '#shared/text.ts'
import type { TrainForm } from './train-form.ts'

const PER_LINE = 3
const LINE_HEIGHT = 28
const VISIBLE_LINES = 5

const { form } = defineProps<{ form: TrainForm }>()

const search = shallowRef('')
const used = computed(() => new Set(form.settings.inputs))
const candidates = computed(() => {
  const targets = new Set(form.settings.targets)
  return form.dataset.columns.filter(({ name }) => !targets.has(name))
})
const isLong = computed(() => candidates.value.length > PER_LINE * VISIBLE_LINES)
const matches = computed(() => {
  const wanted = search.value.trim().toLowerCase()
  const found = candidates.value.filter(({ name }) => name.toLowerCase().includes(wanted))
  // In a list that scrolls, those left out by default come first, where they will be seen.
  return isLong.value ? found.sort((a, b) => Number(!a.leftOut) - Number(!b.leftOut)) : found
})
const lines = computed(() =>
  Array.from({ length: Math.ceil(matches.value.length / PER_LINE) }, (_, i) =>
    matches.value.slice(i * PER_LINE, (i + 1) * PER_LINE),
  ),
)
const { list, containerProps, wrapperProps, scrollTo } = useVirtualList(lines, { itemHeight: LINE_HEIGHT })
watch(search, () => scrollTo(0))

function use(columns: ColumnSummary[], isUsed: boolean): void {
  const changed = new Set(columns)
  const inputs = candidates.value.filter((column) =>
    changed.has(column) ? isUsed : used.value.has(column.name),
  )
  // Fixing the targets keeps their guess from moving to a column that has just been freed.
  form.change({ targets: form.settings.targets, inputs: inputs.map(({ name }) => name) })
}

function remarkOn({ name, leftOut, levels }: ColumnSummary): Text | null {
  if (name === form.settings.group) return settingLabels.group
  if (name === form.settings.time) return settingLabels.time
  if (leftOut) return leftOutLabels[leftOut]
  return levels === null ? null : formText.categories(levels)
}

const remarks = computed(
  () => new Map(list.value.flatMap(({ data }) => data.map((column) => [column, remarkOn(column)]))),
)
</script>

<template>
  <div v-if="candidates.length > 0" role="group" :aria-label="t(settingLabels.inputs)">
    <div class="row head">
      <b>{{ t(settingLabels.inputs) }}</b>
      <span class="muted count">{{
        t(formText.inputCount(candidates.filter(({ name }) => used.has(name)).length, candidates.length))
      }}</span>
      <NInput
        v-if="isLong"
        v-model:value="search"
        size="small"
        clearable
        style="width: 180px"
        :placeholder="t(formText.findColumn)"
      />
      <NButton
        size="tiny"
        quaternary
        @click="
          use(
            matches.filter(({ leftOut }) => !leftOut),
            true,
          )
        "
        >{{ t(formText.all) }}</NButton
      >
      <NButton size="tiny" quaternary @click="use(matches, false)">{{ t(formText.none) }}</NButton>
    </div>
    <div class="box">
      <div
        v-bind="containerProps"
        :style="{ height: `${LINE_HEIGHT * (isLong ? VISIBLE_LINES : lines.length)}px` }"
      >
        <div v-bind="wrapperProps">
          <div
            v-for="{ index, data } in list"
            :key="index"
            class="line"
            :style="{ height: `${LINE_HEIGHT}px` }"
          >
            <label v-for="column in data" :key="column.name" :title="column.name">
              <input
                type="checkbox"
                :checked="used.has(column.name)"
                @change="use([column], !used.has(column.name))"
              />
              <span class="cut" :class="{ muted: !used.has(column.name) }">{{ column.name }}</span>
              <small v-if="remarks.get(column)" class="muted">{{ t(remarks.get(column)!) }}</small>
            </label>
          </div>
        </div>
      </div>
    </div>
  </div>
</template>

<style scoped>
.head {
  margin-bottom: 3px;
  font-size: 13px;
}

b {
  font-weight: 600;
}

.count {
  flex: 1;
}

.box {
  padding: 4px 0 4px 10px;
  border: 1px solid var(--border);
  border-radius: 6px;
}

.line {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
}

label {
  display: flex;
  align-items: center;
  gap: 7px;
  padding: 0 10px 0 2px;
  cursor: pointer;
}

small {
  flex: none;
  padding: 0 6px;
  border-radius: 8px;
  background: var(--page);
  font-size: 11.5px;
}
</style>
