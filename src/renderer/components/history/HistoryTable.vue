<script setup lang="ts">
import { ArrowDown, ArrowUp } from '@lucide/vue'
import { computed } from 'vue'
import { call } from '#renderer/api.ts'
import { t } from '#renderer/appearance.ts'
import MethodName from '#renderer/components/MethodName.vue'
import { useAction } from '#renderer/composables/use-action.ts'
import type { HistoryLine, HistoryQuery, SortKey } from '#shared/history.ts'
import { describeSeed, historyText, statusNames } from '#shared/locales/history.ts'
import { settingLabels } from '#shared/locales/settings.ts'
import { shellText } from '#shared/locales/shell.ts'
import { formatNumber, type Text } from '#shared/text.ts'
import { formatMoment } from './moment.ts'
import StarButton from './StarButton.vue'

const FIGURES = ['trainRmse', 'testRmse', 'testR2', 'seconds'] as const
const COLUMNS: { key: SortKey; label: Text; width?: string; isText?: boolean }[] = [
  { key: 'id', label: historyText.number, width: '58px' },
  { key: 'name', label: shellText.name, isText: true },
  { key: 'target', label: settingLabels.targets, width: '11%', isText: true },
  { key: 'method', label: historyText.method, width: '128px', isText: true },
  ...FIGURES.map((key) => ({ key, label: historyText[key], width: key.endsWith('Rmse') ? '94px' : '80px' })),
]

const { of, lines } = defineProps<{ of: HistoryQuery['of']; lines: HistoryLine[] }>()
const sort = defineModel<NonNullable<HistoryQuery['sort']>>('sort', { required: true })
const ticked = defineModel<number[]>('ticked', { required: true })

const tickedIds = computed(() => new Set(ticked.value))
const tickedHere = computed(() => lines.filter(({ id }) => tickedIds.value.has(id)).length)
const star = useAction(({ id, starred }: HistoryLine) => call(`${of}.annotate`, { id, starred: !starred }))

function sortBy(by: SortKey): void {
  const isBestHighest = by === 'id' || by === 'testR2'
  sort.value = { by, descending: by === sort.value.by ? !sort.value.descending : isBestHighest }
}

function tick(changed: HistoryLine[], isOn: boolean): void {
  const ids = new Set(changed.map(({ id }) => id))
  ticked.value = [...(isOn ? tickedIds.value.union(ids) : tickedIds.value.difference(ids))]
}

function details({ name, note, datasetName, createdAt, runs, seed, fold, final }: HistoryLine): string {
  const parts = [
    runs !== null && t(historyText.runCount(runs)),
    final ? t(historyText.finalModel) : seed !== null && t(describeSeed({ seed, fold })),
    formatMoment(createdAt),
    datasetName !== name && datasetName,
    note,
  ]
  return parts.filter(Boolean).join(' · ')
}
</script>

<template>
  <table class="figures">
    <thead>
      <tr>
        <th class="marks text">
          <input
            type="checkbox"
            :aria-label="t(historyText.tickAll)"
            :checked="tickedHere === lines.length"
            :indeterminate="tickedHere > 0 && tickedHere < lines.length"
            @change="tick(lines, tickedHere < lines.length)"
          />
        </th>
        <th
          v-for="{ key, label, width, isText } in COLUMNS"
          :key
          :class="{ text: isText }"
          :style="{ width }"
          :aria-sort="sort.by === key ? (sort.descending ? 'descending' : 'ascending') : undefined"
        >
          <button @click="sortBy(key)">
            {{ t(label)
            }}<component :is="sort.descending ? ArrowDown : ArrowUp" v-if="sort.by === key" :size="12" />
          </button>
        </th>
      </tr>
    </thead>
    <tbody>
      <!-- By place, so that a new order rewrites the rows' text instead of building them anew. -->
      <tr v-for="(line, place) in lines" :key="place" :class="{ ticked: tickedIds.has(line.id) }">
        <td class="marks text">
          <input
            type="checkbox"
            :aria-label="t(historyText.tick(line.id))"
            :checked="tickedIds.has(line.id)"
            @change="tick([line], !tickedIds.has(line.id))"
          />
          <StarButton :starred="line.starred" @click="star.run(line)" />
        </td>
        <td class="muted">{{ line.id }}</td>
        <td class="text">
          <a
            :href="`#/runs/${of === 'runs' ? 'run' : 'experiment'}/${line.id}`"
            :title="`${line.name}\n${line.note}`.trim()"
          >
            <span class="name">
              <span class="cut">{{ line.name }}</span>
              <small v-if="line.status !== 'done'" class="status" :class="line.status">{{
                t(statusNames[line.status])
              }}</small>
            </span>
          </a>
          <small class="muted cut details">{{ details(line) }}</small>
        </td>
        <td class="text cut" :title="line.target">{{ line.target }}</td>
        <td class="text cut"><MethodName :method="line.method" /></td>
        <td v-for="figure in FIGURES" :key="figure">{{ formatNumber(line[figure]) }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  table-layout: fixed;
}

.figures :is(th, td) {
  padding: 5px 7px;
}

.figures .marks {
  width: 52px;
  padding: 4px 0 4px 6px;
}

.marks input {
  margin-right: 5px;
}

th button {
  display: inline-flex;
  align-items: center;
  gap: 1px;
  padding: 3px 0;
  border: 0;
  background: none;
  color: inherit;
  font: inherit;
  cursor: pointer;
}

th[aria-sort] button {
  color: var(--text);
}

tbody tr:hover {
  background: var(--page);
}

tbody tr.ticked {
  background: var(--accentSoft);
}

a {
  display: block;
}

/* The details run on under the other columns, which have one line each. */
tbody tr {
  position: relative;
  height: 50px;
  vertical-align: top;
}

.details {
  position: absolute;
  right: 8px;
  bottom: 5px;
  left: 117px;
}

small {
  font-size: 12px;
}

.name {
  display: flex;
  align-items: center;
  gap: 6px;
}

.status {
  padding: 0 7px;
  border-radius: 8px;
  background: color-mix(in srgb, currentColor 14%, transparent);
  color: var(--muted);
}

.status.running {
  color: var(--accent);
}

.status.failed {
  color: var(--danger);
}

.status.interrupted {
  color: var(--caution);
}
</style>
