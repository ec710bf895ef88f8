<script setup lang="ts">
import { computed } from 'vue'
import { t } from '#renderer/appearance.ts'
import { convergenceChart } from '#renderer/charts/convergence.ts'
import type { Draw } from '#renderer/charts/figure.ts'
import ChartCard from '#renderer/components/ChartCard.vue'
import { methodNames } from '#shared/locales/methods.ts'
import { resultText } from '#shared/locales/results.ts'
import type { Curve } from '#shared/records.ts'
import { isOptimizer, type Method, type Settings } from '#shared/settings.ts'

const { settings, curves } = defineProps<{
  settings: Settings
  curves: { method: Method; curve: Curve }[]
  height?: number
}>()

const byMethod = computed(() => Map.groupBy(curves, ({ method }) => method))
const hint = computed(() =>
  t(curves.length > byMethod.value.size ? resultText.curveBands : resultText.curveOf[settings.fitness]),
)

const draw: Draw = (style) => {
  const { methods, ridge, fitness, population, iterations } = settings
  const groups = methods.map((method) => ({
    method,
    label: methodNames[method][style.language],
    curves: byMethod.value.get(method)?.map(({ curve }) => curve) ?? [],
  }))
  const hasOneBudget = [...byMethod.value.keys()].every(isOptimizer)
  return convergenceChart(groups, style, {
    penalised: ridge > 0 && fitness === 'train',
    crossValidated: fitness === 'cv',
    budget: hasOneBudget ? population * iterations : undefined,
  })
}
</script>

<template>
  <ChartCard :title="t(resultText.convergence)" :hint :draw :height />
</template>
