<script setup lang="ts">
import { ChartSpline, CircleAlert } from '@lucide/vue'
import { NButton, NInputNumber, NSpin } from 'naive-ui'
import { computed, shallowRef } from 'vue'
import { call } from '#renderer/api.ts'
import { say, t } from '#renderer/appearance.ts'
import EmptyState from '#renderer/components/EmptyState.vue'
import { useQuery } from '#renderer/composables/use-query.ts'
import { quotedNames } from '#shared/locales/columns.ts'
import { forecastText } from '#shared/locales/forecasting.ts'
import { predictingText } from '#shared/locales/model-pages.ts'
import { MAX_FORECAST_STEPS, type Series } from '#shared/series.ts'
import type { ModelDetails } from '#shared/stored-models.ts'
import ForecastResult from './ForecastResult.vue'
import ReadingDialog from './ReadingDialog.vue'
import { useTableSource } from './use-table-source.ts'

const { model, series, level } = defineProps<{ model: ModelDetails; series: Series; level: number }>()
const emit = defineEmits<{ opened: [] }>()

const hasOwnSeries = 'run' in model.stored
const mostSteps = series.columns.length > series.targets.length ? series.horizon : MAX_FORECAST_STEPS
const steps = shallowRef(series.horizon)
const { table, open, choose } = useTableSource(() => emit('opened'))
const isAdjusting = shallowRef(false)

const answer = useQuery(
  async (signal) => {
    const asked = table.value
    if (!asked && !hasOwnSeries) return null
    const request = { model: model.stored, table: asked, steps: steps.value, level }
    return { asked, forecast: await call('models.forecast', request, { signal }) }
  },
  { live: false },
)
// The last answer stays while more steps load, but never stands under the name of another series.
const forecast = computed(() =>
  answer.value?.asked === table.value && !answer.failure ? answer.value?.forecast : undefined,
)
</script>

<template>
  <EmptyState
    v-if="!table && !hasOwnSeries"
    :icon="ChartSpline"
    :title="t(forecastText.start)"
    :hint="t(forecastText.needs(series.lags, quotedNames(series.columns)))"
  >
    <NButton type="primary" @click="choose">{{ t(forecastText.chooseFile) }}</NButton>
  </EmptyState>
  <template v-else>
    <div class="row source">
      <h2 class="cut">{{ table?.source.name ?? t(forecastText.ownSeries) }}</h2>
      <label class="row muted">
        {{ t(forecastText.steps) }}
        <NInputNumber
          :value="steps"
          style="width: 110px"
          :min="1"
          :max="mostSteps"
          @update:value="steps = Math.round($event ?? steps)"
        />
      </label>
      <NButton v-if="table" quaternary @click="isAdjusting = true">{{ t(predictingText.howRead) }}</NButton>
      <NButton v-if="table && hasOwnSeries" quaternary @click="table = undefined">{{
        t(forecastText.useOwnSeries)
      }}</NButton>
      <NButton @click="choose">{{ t(forecastText.chooseFile) }}</NButton>
    </div>
    <ForecastResult v-if="forecast" :forecast :model />
    <EmptyState
      v-else-if="answer.failure && !answer.loading"
      role="alert"
      :icon="CircleAlert"
      :title="t(forecastText.failed)"
      :hint="say(answer.failure)"
    />
    <NSpin v-else aria-busy="true" />
    <ReadingDialog
      v-if="table"
      v-model:show="isAdjusting"
      v-bind="table"
      @apply="open(table.source, $event)"
    />
  </template>
</template>

<style scoped>
.source,
label {
  flex-wrap: nowrap;
  white-space: nowrap;
}

h2 {
  flex: 1;
}
</style>
