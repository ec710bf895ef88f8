<script setup lang="ts">
import { computed } from 'vue'
import { t } from '#renderer/appearance.ts'
import { seriesFormText } from '#shared/locales/forecasting.ts'
import FieldGrid from './FieldGrid.vue'
import FormSection from './FormSection.vue'
import NumberSetting from './NumberSetting.vue'
import type { TrainForm } from './train-form.ts'

const HOUR = 3_600_000
/** The lags that are proposed, by the longest step that they suit: a day of hours, or two weeks of days. */
const SEASONS = [
  { step: 2 * HOUR, lags: 24 },
  { step: 48 * HOUR, lags: 14 },
]
const OTHER_LAGS = 12
const ROWS_PER_LAG = 5

const { form } = defineProps<{ form: TrainForm }>()

const isOn = computed(() => form.settings.lags !== null)
const dates = computed(() => form.dataset.columns.find(({ leftOut }) => leftOut === 'date'))
const offer = computed(() => {
  if (form.dataset.columns.filter(({ leftOut }) => !leftOut).length === 1)
    return seriesFormText.offerForOneColumn
  return dates.value ? seriesFormText.offerForDates : null
})

const proposedLags = computed(() => {
  const { rows } = form.dataset
  const step =
    dates.value?.kind === 'date' ? ((dates.value.max ?? 0) - (dates.value.min ?? 0)) / rows : Infinity
  const lags = SEASONS.find((season) => step <= season.step)?.lags ?? OTHER_LAGS
  return Math.max(1, Math.min(lags, Math.floor(rows / ROWS_PER_LAG)))
})

/** Inputs, groups and the order of rows mean something else for a series, so they go back to their defaults. */
function toggle(): void {
  const methods = form.request.methods?.filter((method) => method !== 'persistence')
  form.change({
    ...{ inputs: undefined, group: undefined, split: undefined, time: undefined, horizon: undefined },
    lags: isOn.value ? undefined : proposedLags.value,
    methods: methods && !isOn.value ? ['persistence', ...methods] : methods,
  })
}
</script>

<template>
  <FormSection :title="t(seriesFormText.title)">
    <label class="row">
      <input type="checkbox" :checked="isOn" @change="toggle" />
      {{ t(seriesFormText.enable) }}
      <small v-if="!isOn" :class="offer ? 'offer' : 'muted'">{{
        t(offer ?? seriesFormText.offerForAny)
      }}</small>
      <small v-else-if="offer !== seriesFormText.offerForOneColumn" class="muted">{{
        t(seriesFormText.enabled)
      }}</small>
    </label>
    <FieldGrid v-if="isOn">
      <NumberSetting :form setting="lags" :hint="seriesFormText.lagsHint" :when-empty="proposedLags" />
      <NumberSetting :form setting="horizon" :hint="seriesFormText.horizonHint" />
    </FieldGrid>
  </FormSection>
</template>

<style scoped>
small {
  font-size: 12.5px;
}

.offer {
  color: var(--accent);
}
</style>
