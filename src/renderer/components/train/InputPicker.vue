<script setup lang="ts">
import { useVirtualList } from '@vueuse/core'
import { NButton, NInput } from 'naive-ui'
import { computed, shallowRef, watch } from 'vue'
import { t } from '#renderer/appearance.ts'
import { leftOutLabels } from '#shared/locales/columns.ts'
import { settingLabels } from '#shared/locales/settings.ts'
import { formText } from '#shared/locales/train-form.ts'
import type { ColumnSummary } from '#shared/table.ts'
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
const usedCount = computed(() => candidates.value.filter(({ name }) => used.value.has(name)).length)
const isLong = computed(() => candidates.value.length > PER_LINE * VISIBLE_LINES)
const matches = computed(() => {
  const wanted = search.value.trim().toLowerCase()
  const found = candidates.value.filter(({ name }) => name.toLowerCase().includes(wanted))
  // In a list that scrolls, those left out by default come first, where they will be seen.
  return isLong.value ? found.sort((a, b) => Number(!a.leftOut) - Number(!b.leftOut)) : found
})
const usable = computed(() => matches.value.filter(({ leftOut }) => !leftOut))
const lines = computed(() =>
  Array.from({ length: Math.ceil(matches.value.length / PER_LINE) }, (_, i) =>
    matches.value.slice(i * PER_LINE, (i + 1) * PER_LINE),
  ),
)
const { list, containerProps, wrapperProps, scrollTo } = useVirtualList(lines, { itemHeight: LINE_HEIGHT })
watch(search, () => scrollTo(0))

function use(columns: ColumnSummary[], isUsed: boolean): void {
  const changed = new Set(columns.map(({ name }) => name))
  const inputs = candidates.value
    .map(({ name }) => name)
    .filter((name) => (changed.has(name) ? isUsed : used.value.has(name)))
  // Fixing the targets keeps their guess from moving to a column that has just been freed.
  form.change({ targets: form.settings.targets, inputs })
}

function remarkOn({ name, leftOut, levels }: ColumnSummary): string {
  if (name === form.settings.group) return t(settingLabels.group)
  if (name === form.settings.time) return t(settingLabels.time)
  if (leftOut) return t(leftOutLabels[leftOut])
  return levels === null ? '' : t(formText.categories(levels))
}
</script>

<template>
  <div v-if="candidates.length > 0" role="group" :aria-label="t(settingLabels.inputs)">
    <div class="row head">
      <b>{{ t(settingLabels.inputs) }}</b>
      <span class="muted count">{{ t(formText.inputCount(usedCount, candidates.length)) }}</span>
      <NInput
        v-if="isLong"
        v-model:value="search"
        size="small"
        clearable
        style="width: 180px"
        :placeholder="t(formText.findColumn)"
      />
      <NButton size="tiny" quaternary @click="use(usable, true)">{{ t(formText.all) }}</NButton>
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
              <small v-if="remarkOn(column)" class="muted">{{ remarkOn(column) }}</small>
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
