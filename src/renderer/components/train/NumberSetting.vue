<script setup lang="ts">
import { t } from '#renderer/appearance.ts'
import { settingLabels } from '#shared/locales/settings.ts'
import type { RANGES } from '#shared/settings.ts'
import type { Text } from '#shared/text.ts'
import FormField from './FormField.vue'
import NumberInput from './NumberInput.vue'
import type { TrainForm } from './train-form.ts'

const { form, setting } = defineProps<{
  form: TrainForm
  setting: keyof typeof RANGES
  hint?: Text
  /** For a setting that has no default. */ whenEmpty?: number
}>()
</script>

<template>
  <FormField :label="t(settingLabels[setting])" :hint="hint && t(hint)">
    <NumberInput
      :label="t(settingLabels[setting])"
      :values="[form.settings[setting] ?? []].flat()"
      :is-list="setting === 'hidden'"
      @change="form.change({ [setting]: setting === 'hidden' ? $event : ($event?.[0] ?? whenEmpty) })"
    />
  </FormField>
</template>
