<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { call } from '#renderer/api.ts'
import { t } from '#renderer/appearance.ts'
import { parityChart } from '#renderer/charts/errors.ts'
import type { Draw } from '#renderer/charts/figure.ts'
import { methodLook } from '#renderer/charts/style.ts'
import ChartCard from '#renderer/components/ChartCard.vue'
import { useEvent } from '#renderer/composables/use-event.ts'
import { useQuery } from '#renderer/composables/use-query.ts'
import { splitOf } from '#shared/findings.ts'
import { featuredMethod } from '#shared/history.ts'
import { describeSeed } from '#shared/locales/history.ts'
import { methodNames } from '#shared/locales/methods.ts'
import { resultText } from '#shared/locales/results.ts'
import type { Curve, Experiment, Run } from '#shared/records.ts'
import { sideRows } from '#shared/side-rows.ts'
import { stepNames } from '#shared/series.ts'
import { hasSearch, isOptimizer, type Method } from '#shared/settings.ts'
import ConvergenceCard from './ConvergenceCard.vue'
import StepErrorCard from './StepErrorCard.vue'

const { experiment, runs, target, isTraining, isLive } = defineProps<{
  experiment: Experiment
  runs: Run[]
  target: string
  isTraining: boolean
  /** It is training in this process, which sends the curves as they grow. */
  isLive: boolean
}>()
const { id, settings } = experiment
/** With room for the legend. */
const height = 260 + 24 * Math.floor(settings.methods.length / 4)
const featured = featuredMethod(settings.methods)

const finished = computed(() => runs.filter(({ status, final }) => status === 'done' && !final))

/** The methods of each convergence chart. */
const charted = computed(() => {
  const searches = settings.methods.filter(
    (method) => hasSearch(method) && (isTraining || finished.value.some((run) => run.method === method)),
  )
  return [...Map.groupBy(searches, isOptimizer).values()]
})

/** Each method's latest search, which stays up until its next one starts. */
const live = shallowRef(new Map<Method, Curve>())
useEvent('training', ({ experiment: trained, active }) => {
  if (trained !== id || !isLive || active.length === 0) return
  const { methods } = settings
  const earliestLast = active
    .toReversed()
    .map(({ index, curve }) => [methods[index % methods.length], curve] as const)
  live.value = new Map([...live.value, ...earliestLast])
})

// Finished runs never change, so these load again only when other runs are to be shown.
const storedCount = computed(() => (isLive ? 0 : finished.value.length))
const stored = useQuery(async () => (storedCount.value > 0 ? call('experiments.curves', id) : null), {
  live: false,
})
const curves = computed(() => stored.value ?? [...live.value].map(([method, curve]) => ({ method, curve })))

const firstSplit = computed(() => finished.value.filter((run) => splitOf(run) === splitOf(finished.value[0])))
const shownIds = computed(() => firstSplit.value.map((run) => run.id).join())
const shown = useQuery(
  async () => {
    if (shownIds.value === '') return null
    const artifacts = shownIds.value.split(',').map((run) => call('runs.artifacts', Number(run)))
    const [samples, ...results] = await Promise.all([call('experiments.samples', id), ...artifacts])
    return samples && { samples, results }
  },
  { live: false },
)

const drawParity: Draw = (style) => {
  const [output] = stepNames(target, settings.horizon)
  const { samples, results = [] } = shown.value ?? {}
  const featuredFirst = results.toSorted(
    (a, b) => Number(b.model.method === featured) - Number(a.model.method === featured),
  )
  const groups = featuredFirst.flatMap((result) => {
    const { method } = result.model
    const look = { label: methodNames[method][style.language], look: methodLook(method, style) }
    return samples ? [{ ...look, ...sideRows(samples, result, 'test', samples.targets.indexOf(output)) }] : []
  })
  return parityChart(output, groups, style)
}
const parityHint = computed(() => {
  const [first] = firstSplit.value
  return t(
    first && finished.value.length > firstSplit.value.length
      ? resultText.testRowsOf(describeSeed(first))
      : resultText.testParityHint,
  )
})
</script>

<template>
  <div
    v-if="isTraining || finished.length > 0"
    class="tiles"
    :aria-busy="isTraining || stored.loading || shown.loading"
  >
    <ConvergenceCard v-for="methods in charted" :key="methods[0]" :settings :methods :curves :height />
    <ChartCard :title="t(resultText.parity)" :hint="parityHint" :draw="drawParity" :height />
    <StepErrorCard v-if="settings.horizon > 1 && finished.length > 0" :settings :runs :target />
  </div>
</template>
