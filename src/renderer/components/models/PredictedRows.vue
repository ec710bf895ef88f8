<script setup lang="ts">
import { NCard, NCheckbox } from 'naive-ui'
import { computed, shallowRef } from 'vue'
import { language, t } from '#renderer/appearance.ts'
import { formatDataCell } from '#shared/format-cell.ts'
import { predictingText } from '#shared/locales/model-pages.ts'
import { describeFlags, predictionMessages } from '#shared/locales/prediction.ts'
import { resultText } from '#shared/locales/results.ts'
import type { PredictionPreview } from '#shared/prediction.ts'
import type { Cell } from '#shared/table.ts'
import { formatCount } from '#shared/text.ts'
import { figuresOf } from './describe.ts'
import FlagNote from './FlagNote.vue'
import PageStepper from '../PageStepper.vue'

const PAGE_SIZE = 50

const { preview } = defineProps<{ preview: PredictionPreview }>()
const onlyFlagged = shallowRef(false)
const offset = shallowRef(0)

const hasFlags = computed(() => preview.flagCounts.any > 0)
const listed = computed(() =>
  onlyFlagged.value && hasFlags.value
    ? { rows: preview.firstFlaggedRows, total: preview.flagCounts.any }
    : { rows: preview.firstRows, total: preview.rows },
)
const lines = computed(() =>
  listed.value.rows.slice(offset.value, offset.value + PAGE_SIZE).map((row) => ({
    ...row,
    figures: row.predicted.map((value, target) => figuresOf(value, preview.interval?.halfWidths[target])),
    flagged: row.flags ? describeFlags(row.flags, language.value) : '',
  })),
)

const show = (cell: Cell): string => formatDataCell(cell, { kind: 'number' }, 9)
</script>

<template>
  <NCard size="small">
    <section>
      <FlagNote v-if="hasFlags">
        {{ t(predictionMessages.rowsFlagged({ counts: preview.flagCounts, rows: preview.rows })) }}
      </FlagNote>
      <div :key="`${offset} ${onlyFlagged}`" class="scroller" tabindex="0">
        <table class="figures">
          <thead>
            <tr>
              <th>{{ t(predictingText.row) }}</th>
              <template v-for="name in preview.targets" :key="name">
                <th :title="name">{{ t(resultText.predicted(name)) }}</th>
                <th v-if="preview.interval">{{ t(predictingText.interval(preview.interval.level)) }}</th>
              </template>
              <th v-for="{ target } in preview.scores" :key="target" :title="target">
                {{ t(resultText.actual(target)) }}
              </th>
              <th v-if="hasFlags" class="text flags">{{ t(predictingText.flags) }}</th>
              <th v-for="name in preview.inputs" :key="name" :title="name" class="input">{{ name }}</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="line in lines" :key="line.number">
              <td class="input">{{ formatCount(line.number) }}</td>
              <template v-for="({ value, interval }, target) in line.figures" :key="target">
                <td class="predicted">{{ value }}</td>
                <td v-if="preview.interval">{{ interval }}</td>
              </template>
              <td v-for="(cell, place) in line.actual" :key="place">{{ show(cell) }}</td>
              <td v-if="hasFlags" class="text flags" :title="line.flagged">{{ line.flagged }}</td>
              <td v-for="(cell, place) in line.cells" :key="place" class="input">{{ show(cell) }}</td>
            </tr>
          </tbody>
        </table>
      </div>
      <div class="row">
        <NCheckbox v-if="hasFlags" v-model:checked="onlyFlagged" @update:checked="offset = 0">
          {{ t(predictingText.onlyFlagged) }}
        </NCheckbox>
        <span v-if="listed.rows.length < listed.total" class="muted">
          {{ t(predictingText.firstShown(listed.rows.length, listed.total)) }}
        </span>
        <PageStepper v-model="offset" :total="listed.rows.length" :size="PAGE_SIZE" />
      </div>
    </section>
  </NCard>
</template>

<style scoped>
section {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 10px;
}

.scroller {
  max-height: max(230px, 100vh - 480px);
  overflow: auto;
}

thead {
  position: sticky;
  top: 0;
  background: var(--surface);
}

table :is(th, td) {
  max-width: 220px;
  padding-block: 4px;
  overflow: hidden;
  text-overflow: ellipsis;
}

table .predicted {
  font-weight: 600;
}

.input {
  color: var(--muted);
}

table .flags {
  max-width: 280px;
}

table td.flags {
  color: var(--caution);
}
</style>
