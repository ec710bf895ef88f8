<script setup lang="ts">
import { computed } from 'vue'
import { t } from '#renderer/appearance.ts'
import { convergenceChart } from '#renderer/charts/convergence.ts'
import type { Draw } from '#renderer/charts/figure.ts'
import ChartCard from '#renderer/components/ChartCard.vue'
import { methodNames } from '#shared/locales/methods.ts'
import { resultText } from '#shared/locales/results.ts'
import type { Curve } from '#shared/records.ts'
import type { Method, Settings } from '#shared/settings.ts'

const { settings, methods, curves } = defineProps<{
  settings: Settings
  /** Optimizers, or GWO-ELM+ alone. */
  methods: Method[]
  curves: { method: Method; curve: Curve }[]
  height?: number
}>()

const isRefinement = computed(() => methods.includes('gwo-plus'))
const byMethod = computed(() => Map.groupBy(curves, ({ method }) => method))
const hint = computed(() => {
  if (methods.some((method) => byMethod.value.get(method)?.at(1))) return t(resultText.curveBands)
  return t(isRefinement.value ? resultText.refinementHint : resultText.curveOf[settings.fitness])
})

const draw: Draw = (style) => {
  const { ridge, fitness, population, iterations } = settings
  const groups = methods.map((method) => ({
    method,
    label: methodNames[method][style.language],
    curves: byMethod.value.get(method)?.map(({ curve }) => curve) ?? [],
  }))
  return convergenceChart(groups, style, {
    penalised: ridge > 0 && fitness === 'train',
    crossValidated: fitness === 'cv',
    budget: isRefinement.value ? undefined : population * iterations,
  })
}
</script>

<template>
  <ChartCard :title="t(isRefinement ? resultText.refinement : resultText.convergence)" :hint :draw :height />
</template>
