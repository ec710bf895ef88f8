<script setup lang="ts">
import { promiseTimeout } from '@vueuse/core'
import { NCard } from 'naive-ui'
import { computed, shallowReactive, shallowRef, watch } from 'vue'
import { t } from '#renderer/appearance.ts'
import { errorHistogram, parityChart, residualChart, type PredictedGroup } from '#renderer/charts/errors.ts'
import type { Draw } from '#renderer/charts/figure.ts'
import { predictionsChart } from '#renderer/charts/predictions.ts'
import { methodLook, type ChartStyle } from '#renderer/charts/style.ts'
import ChartCard from '#renderer/components/ChartCard.vue'
import { methodNames, metricNames } from '#shared/locales/methods.ts'
import { predictingText } from '#shared/locales/model-pages.ts'
import { formatShare } from '#shared/locales/models.ts'
import { resultText } from '#shared/locales/results.ts'
import type { PredictionPreview } from '#shared/prediction.ts'
import type { Method } from '#shared/settings.ts'
import { formatCount, formatNumber } from '#shared/text.ts'
import FigureRow from './FigureRow.vue'
import TargetPicker from './TargetPicker.vue'

const SHOWN_METRICS = ['rmse', 'mae', 'mape', 'r2', 'bias'] as const
const MS_BETWEEN_CHARTS = 100

const { scores, method } = defineProps<{ scores: PredictionPreview['scores']; method: Method }>()
const target = shallowRef(0)
const score = computed(() => scores[target.value] ?? scores[0])

const figures = computed((): [string, string][] => {
  const { rows, metrics, coverage } = score.value
  return [
    [t(resultText.rows), formatCount(rows)],
    ...SHOWN_METRICS.map((name): [string, string] => [t(metricNames[name]), formatNumber(metrics[name])]),
    [t(predictingText.inside), coverage === null ? formatNumber(null) : formatShare(coverage)],
  ]
})

const hint = computed(() => {
  const { rows, actual } = score.value
  return actual.length < rows ? t(predictingText.drawnFrom(actual.length)) : undefined
})

type DrawnScore = (typeof scores)[number]

function groups(of: DrawnScore, style: ChartStyle): PredictedGroup[] {
  return [{ ...of, label: methodNames[method][style.language], look: methodLook(method, style) }]
}

const CHARTS = ['parity', 'bySample', 'residuals', 'histogram'] as const
const drawings: Record<(typeof CHARTS)[number], (of: DrawnScore) => Draw> = {
  parity: (of) => (style) => parityChart(of.target, groups(of, style), style),
  bySample: (of) => (style) => {
    const [{ label, predicted: values }] = groups(of, style)
    const { target, rowNumbers: positions, actual } = of
    return predictionsChart({ target, positions, actual, predicted: [{ label, method, values }] }, style)
  },
  residuals: (of) => (style) => residualChart(of.target, groups(of, style), style),
  histogram: (of) => (style) => errorHistogram(groups(of, style), style),
}

// One at a time, because four dense charts that are painted in one frame would stall the window.
const draws = shallowReactive<Draw[]>([])
watch(
  score,
  async (next) => {
    for (const [place, chart] of CHARTS.entries()) {
      await promiseTimeout(MS_BETWEEN_CHARTS)
      if (score.value === next) draws[place] = drawings[chart](next)
    }
  },
  { immediate: true },
)
</script>

<template>
  <section class="stack">
    <div class="row">
      <h2>{{ t(predictingText.against) }}</h2>
      <TargetPicker v-model="target" :names="scores.map((each) => each.target)" />
    </div>
    <NCard size="small"><FigureRow :figures="figures" /></NCard>
    <div class="tiles">
      <ChartCard
        v-for="(draw, place) in draws"
        :key="place"
        :title="t(resultText[CHARTS[place]])"
        :hint="hint"
        :draw="draw"
      />
    </div>
  </section>
</template>
