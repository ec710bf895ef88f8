<script setup lang="ts">
import { NInput, NSelect } from 'naive-ui'
import { t } from '#renderer/appearance.ts'
import FoldedCard from '#renderer/components/FoldedCard.vue'
import { activationNames } from '#shared/locales/methods.ts'
import { settingLabels } from '#shared/locales/settings.ts'
import { shellText } from '#shared/locales/shell.ts'
import { fitnessNames, formText, scalingNames, settingHints } from '#shared/locales/train-form.ts'
import type { Text } from '#shared/text.ts'
import FieldGrid from './FieldGrid.vue'
import FormField from './FormField.vue'
import NumberSetting from './NumberSetting.vue'
import type { TrainForm } from './train-form.ts'

defineProps<{ form: TrainForm }>()

const CHOICES = { activation: activationNames, fitness: fitnessNames, scaling: scalingNames }
const SETTINGS = [
  'hidden',
  'activation',
  'population',
  'iterations',
  'fitness',
  'innerFolds',
  'ridge',
  'scaling',
  'seed',
] as const

const isChoice = (setting: string): setting is keyof typeof CHOICES => setting in CHOICES
const optionsOf = (names: Record<string, Text>): { value: string; label: string }[] =>
  Object.entries(names).map(([value, name]) => ({ value, label: t(name) }))
</script>

<template>
  <FoldedCard
    :title="t(formText.advanced)"
    :hint="t(formText.advancedHint(form.settings.hidden, form.settings.population, form.settings.iterations))"
  >
    <p v-if="form.settings.methods.includes('gwo-plus')" class="fields muted note">
      {{ t(formText.plusTunesItself) }}
    </p>
    <FieldGrid class="fields">
      <template v-for="setting in SETTINGS" :key="setting">
        <FormField
          v-if="isChoice(setting)"
          :label="t(settingLabels[setting])"
          :hint="t(settingHints[setting])"
        >
          <NSelect
            :value="form.settings[setting]"
            :options="optionsOf(CHOICES[setting])"
            :multiple="setting === 'activation'"
            @update:value="form.change({ [setting]: $event })"
          />
        </FormField>
        <NumberSetting v-else :form :setting :hint="settingHints[setting]" />
      </template>
      <FormField :label="t(shellText.name)" :hint="t(formText.nameHint)">
        <NInput
          :value="form.name"
          :placeholder="form.dataset.name"
          :input-props="{ 'aria-label': t(shellText.name) }"
          @update:value="form.rename"
        />
      </FormField>
    </FieldGrid>
  </FoldedCard>
</template>

<style scoped>
.fields {
  margin-left: 104px;
}

.note {
  margin-block: 0 12px;
  font-size: 12.5px;
}
</style>
