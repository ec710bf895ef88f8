<script setup lang="ts">
import { t } from '#renderer/appearance.ts'
import type { Draw } from '#renderer/charts/figure.ts'
import { stepErrorChart } from '#renderer/charts/forecast.ts'
import ChartCard from '#renderer/components/ChartCard.vue'
import { testedByMethod } from '#shared/findings.ts'
import { forecastText } from '#shared/locales/forecasting.ts'
import type { Run } from '#shared/records.ts'
import type { Settings } from '#shared/settings.ts'

const { settings, runs, target } = defineProps<{ settings: Settings; runs: Run[]; target: string }>()

const draw: Draw = (style) => stepErrorChart(testedByMethod(runs, settings), target, settings.horizon, style)
</script>

<template>
  <ChartCard
    :title="t(forecastText.errorByStep)"
    :hint="t(forecastText.errorByStepHint)"
    :draw
    :height="260"
  />
</template>
