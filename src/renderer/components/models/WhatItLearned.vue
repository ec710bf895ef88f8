<script setup lang="ts">
import { NCard, NInput, NProgress } from 'naive-ui'
import { computed, shallowRef } from 'vue'
import { call } from '#renderer/api.ts'
import { t } from '#renderer/appearance.ts'
import { dependenceChart, importanceChart, MOST_BARS, rankInputs } from '#renderer/charts/learned.ts'
import ChartCard from '#renderer/components/ChartCard.vue'
import QueryState from '#renderer/components/QueryState.vue'
import { useQuery } from '#renderer/composables/use-query.ts'
import { learnedText } from '#shared/locales/model-pages.ts'
import type { ModelDetails } from '#shared/stored-models.ts'
import PageStepper from '../PageStepper.vue'
import TargetPicker from './TargetPicker.vue'

const PAGE_SIZE = 9

const { model } = defineProps<{ model: ModelDetails }>()
const { stored, method } = model
const target = shallowRef(0)
const search = shallowRef('')
const offset = shallowRef(0)
const fraction = shallowRef(0)

const importance = useQuery(
  async (signal) =>
    'run' in stored
      ? call('models.importance', stored.run, { signal, onProgress: (done) => (fraction.value = done) })
      : null,
  { live: false },
)

const importanceHint = computed(() => {
  const { length } = model.inputs
  const borrowed = model.kind === 'final' ? [learnedText.borrowed(importance.value?.runs ?? 0)] : []
  const cut = length > MOST_BARS ? [learnedText.largest(MOST_BARS, length)] : []
  return [learnedText.importanceHint, ...borrowed, ...cut].map(t).join(' ')
})

/** The inputs that matter most come first. */
const inputs = computed(() => {
  const names = importance.value
    ? rankInputs(importance.value, target.value).map(([name]) => name)
    : model.inputs.map(({ name }) => name)
  return names.filter((name) => name.toLowerCase().includes(search.value.trim().toLowerCase()))
})

const dependence = useQuery(
  async (signal) => {
    if (importance.loading) return undefined
    const page = inputs.value.slice(offset.value, offset.value + PAGE_SIZE)
    return call('models.dependence', { model: stored, inputs: page }, { signal })
  },
  { live: false },
)
const shownTarget = computed(() => ({ name: model.targets[target.value].name, index: target.value }))
</script>

<template>
  <div class="stack">
    <TargetPicker v-model="target" :names="model.targets.map(({ name }) => name)" />
    <ChartCard
      v-if="importance.value"
      :title="t(learnedText.importance)"
      :hint="importanceHint"
      :height="70 + 24 * Math.min(MOST_BARS, model.inputs.length)"
      :draw="(style) => importanceChart(importance.value!, target, method, style)"
    />
    <NCard v-else size="small">
      <h2>{{ t(learnedText.importance) }}</h2>
      <NProgress v-if="importance.loading" :percentage="Math.floor(fraction * 100)" processing />
      <span v-else class="muted">{{ t(importance.failure ?? learnedText.needsRows) }}</span>
    </NCard>

    <div class="row heading">
      <div>
        <h2>{{ t(learnedText.dependence) }}</h2>
        <span class="muted">{{
          t(dependence.value?.isAveraged === false ? learnedText.heldTypical : learnedText.averaged)
        }}</span>
      </div>
      <NInput
        v-if="model.inputs.length > PAGE_SIZE"
        v-model:value="search"
        clearable
        size="small"
        style="flex: 0 0 150px"
        :placeholder="t(learnedText.findInput)"
      />
      <PageStepper v-model="offset" :total="inputs.length" :size="PAGE_SIZE" />
    </div>
    <QueryState v-slot="{ value }" :query="dependence">
      <div class="curves">
        <ChartCard
          v-for="curve in value?.curves"
          :key="curve.input"
          :title="curve.input"
          :height="190"
          :draw="
            (style) =>
              dependenceChart({ curve, among: value?.curves ?? [], target: shownTarget, method }, style)
          "
        />
      </div>
    </QueryState>
  </div>
</template>

<style scoped>
.heading {
  flex-wrap: nowrap;
  gap: 16px;
}

.heading > :first-child {
  flex: 1;
}

.curves {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(max(260px, 30%), 1fr));
  gap: 16px;
}
</style>
