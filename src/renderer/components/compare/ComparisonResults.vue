<script setup lang="ts">
import { NSelect } from 'naive-ui'
import { computed } from 'vue'
import { language, t } from '#renderer/appearance.ts'
import { comparisonCharts } from '#renderer/charts/comparison.ts'
import ChartCard from '#renderer/components/ChartCard.vue'
import PlainRemark from '#renderer/components/experiment/PlainRemark.vue'
import TargetMenu from '#renderer/components/experiment/TargetMenu.vue'
import { differencesTable } from '#shared/comparison/differences.ts'
import type { ChartedComparison } from '#shared/comparison/records.ts'
import { metricsTable } from '#shared/comparison/tables.ts'
import { compareText } from '#shared/locales/compare-page.ts'
import TableCard from './TableCard.vue'
import VerdictCard from './VerdictCard.vue'

const { charted } = defineProps<{ charted: ChartedComparison }>()
const emit = defineEmits<{ change: [changes: { target?: string; against?: string }] }>()

const charts = computed(() => comparisonCharts(charted))
const differences = computed(() => differencesTable(charted.comparison.experiments, language.value))
const references = computed((): { value: string; label: string }[] =>
  charted.shown.standings.map(({ key, label }) => ({ value: key, label: t(label) })),
)
const testAgainst = (against: string): void => emit('change', { against })
</script>

<template>
  <TargetMenu
    :model-value="charted.shown.target"
    :targets="charted.comparison.targets.map(({ target }) => target)"
    @update:model-value="emit('change', { target: $event })"
  />
  <VerdictCard :target="charted.shown" :cautions="charted.comparison.cautions">
    <div v-if="references.length > 1" class="row" role="group" :aria-label="t(compareText.against)">
      <span class="muted">{{ t(compareText.against) }}</span>
      <NSelect
        size="small"
        style="width: 170px"
        :consistent-menu-width="false"
        :value="charted.shown.reference"
        :options="references"
        @update:value="testAgainst"
      />
    </div>
  </VerdictCard>
  <TableCard
    v-if="charted.comparison.experiments.length > 1"
    :title="t(compareText.differences)"
    :hint="differences ? undefined : t(compareText.noDifferences)"
    :table="differences"
  />
  <div class="tiles">
    <ChartCard
      v-for="{ title, hint, draw } in charts"
      :key="`${title.en} ${charted.shown.target}`"
      :title="t(title)"
      :hint="t(hint)"
      :height="360"
      :draw
    />
  </div>
  <TableCard
    :title="t(compareText.metrics)"
    :hint="t(compareText.metricsHint)"
    :table="metricsTable(charted.shown, language)"
    :methods="charted.shown.standings.map(({ method }) => method)"
  >
    <template #after>
      <div class="remarks">
        <PlainRemark v-for="words in charted.shown.undefinedMetrics" :key="words.en" :words />
      </div>
    </template>
  </TableCard>
</template>
