<script setup lang="ts">
import { NInputGroup, NSelect } from 'naive-ui'
import { computed, shallowRef } from 'vue'
import { t } from '#renderer/appearance.ts'
import { settingLabels } from '#shared/locales/settings.ts'
import { formText } from '#shared/locales/train-form.ts'
import { DEFAULTS } from '#shared/settings.ts'
import { testRowCount } from '#shared/split-sizes.ts'
import FormField from './FormField.vue'
import NumberInput from './NumberInput.vue'
import type { TrainForm } from './train-form.ts'

type Unit = 'percent' | 'rows'

const { form } = defineProps<{ form: TrainForm }>()

const size = computed(() => form.settings.testSize ?? DEFAULTS.testSize)
const rows = computed(() => form.dataset.rows)
const testRows = computed(() => testRowCount(rows.value, size.value))

/** A size of 1 or more counts rows, so 100% and above stand for all of them, which is refused. */
const typed = shallowRef<{ unit: Unit; amount: number; size: number }>()
const shown = computed((): { unit: Unit; amount: number } => {
  if (typed.value && Object.is(typed.value.size, size.value)) return typed.value
  return size.value < 1
    ? { unit: 'percent', amount: Number((100 * size.value).toPrecision(12)) }
    : { unit: 'rows', amount: size.value }
})
const units = computed(() =>
  (['percent', 'rows'] as const).map((unit) => ({ value: unit, label: t(formText[unit]) })),
)

function enter(unit: Unit, amount: number | undefined): void {
  if (amount === undefined) return
  const share =
    amount >= 100 ? Math.round((rows.value * amount) / 100) : Number((amount / 100).toPrecision(12))
  typed.value = { unit, amount, size: unit === 'rows' ? amount : share }
  form.change({ testSize: typed.value.size })
}

function chooseUnit(unit: Unit): void {
  enter(unit, unit === 'rows' ? testRows.value : Number(((100 * testRows.value) / rows.value).toPrecision(3)))
}
</script>

<template>
  <FormField
    :label="t(settingLabels.testSize)"
    :hint="testRows > 0 && testRows < rows ? t(formText.sides(rows - testRows, testRows)) : undefined"
  >
    <NInputGroup>
      <NumberInput
        :key="shown.unit"
        :label="t(settingLabels.testSize)"
        :values="[shown.amount]"
        @change="enter(shown.unit, $event?.[0])"
      />
      <NSelect
        :value="shown.unit"
        :options="units"
        style="width: 120px"
        :aria-label="t(formText.unit)"
        @update:value="chooseUnit"
      />
    </NInputGroup>
  </FormField>
</template>
