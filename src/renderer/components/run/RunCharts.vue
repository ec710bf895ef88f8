<script setup lang="ts">
import { NRadioButton, NRadioGroup } from 'naive-ui'
import { computed, shallowRef } from 'vue'
import { t } from '#renderer/appearance.ts'
import { errorHistogram, parityChart, residualChart, type PredictedGroup } from '#renderer/charts/errors.ts'
import type { Draw } from '#renderer/charts/figure.ts'
import { predictionsChart } from '#renderer/charts/predictions.ts'
import { methodLook, type ChartStyle } from '#renderer/charts/style.ts'
import ChartCard from '#renderer/components/ChartCard.vue'
import ConvergenceCard from '#renderer/components/experiment/ConvergenceCard.vue'
import { methodNames } from '#shared/locales/methods.ts'
import { resultText } from '#shared/locales/results.ts'
import type { RunArtifacts, Samples } from '#shared/records.ts'
import { sideRows, type SideRows } from '#shared/side-rows.ts'
import type { Settings } from '#shared/settings.ts'

const SIDES = ['test', 'train'] as const

const { samples, artifacts, target } = defineProps<{
  samples: Samples
  artifacts: RunArtifacts
  settings: Settings
  /** One of `samples.targets`. */
  target: string
}>()
const { method } = artifacts.model

const side = shallowRef<(typeof SIDES)[number]>('test')
const rows = computed((): SideRows =>
  sideRows(samples, artifacts, side.value, samples.targets.indexOf(target)),
)

function group(style: ChartStyle): PredictedGroup[] {
  const label = `${methodNames[method][style.language]} · ${resultText[side.value][style.language]}`
  return [{ ...rows.value, label, look: methodLook(method, style) }]
}

const bySample: Draw = (style) => {
  const { positions, actual, predicted } = rows.value
  const lines = [{ label: group(style)[0].label, method, values: predicted }]
  return predictionsChart(
    { target, positions, time: artifacts.model.series?.time, actual, predicted: lines },
    style,
  )
}
const CHARTS: [name: 'parity' | 'residuals' | 'histogram', draw: Draw][] = [
  ['parity', (style) => parityChart(target, group(style), style)],
  ['residuals', (style) => residualChart(target, group(style), style)],
  ['histogram', (style) => errorHistogram(group(style), style)],
]
</script>

<template>
  <div>
    <NRadioGroup v-model:value="side" name="side" :aria-label="t(resultText.side)">
      <NRadioButton v-for="each in SIDES" :key="each" :value="each">{{
        t(resultText.rowsOf[each])
      }}</NRadioButton>
    </NRadioGroup>
  </div>
  <ChartCard :title="t(resultText.bySample)" :draw="bySample" :height="250" />
  <div class="tiles">
    <ChartCard
      v-for="[name, draw] in CHARTS"
      :key="name"
      :title="t(resultText[name])"
      :hint="t(resultText[`${name}Hint`])"
      :draw
    />
    <ConvergenceCard
      v-if="artifacts.curve.fitness.length > 0"
      :settings
      :methods="[method]"
      :curves="[{ method, curve: artifacts.curve }]"
    />
  </div>
</template>
