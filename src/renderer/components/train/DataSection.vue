<script setup lang="ts">
import { NSelect } from 'naive-ui'
import { computed } from 'vue'
import { t } from '#renderer/appearance.ts'
import { historyText } from '#shared/locales/history.ts'
import { settingLabels } from '#shared/locales/settings.ts'
import { formText } from '#shared/locales/train-form.ts'
import type { Dataset } from '#shared/records.ts'
import { draft, draftFor } from './draft.ts'
import FieldGrid from './FieldGrid.vue'
import FormField from './FormField.vue'
import FormSection from './FormSection.vue'
import InputPicker from './InputPicker.vue'
import type { TrainForm } from './train-form.ts'

const { form, datasets } = defineProps<{ form: TrainForm; datasets: Pick<Dataset, 'id' | 'name'>[] }>()

const datasetOptions = computed(() => datasets.map(({ id, name }) => ({ value: id, label: name })))
const columns = computed(() => form.dataset.columns)
const targetOptions = computed(() =>
  columns.value.filter(({ kind }) => kind === 'number').map(({ name }) => ({ value: name, label: name })),
)
const isGuessed = computed(() => form.request.targets === undefined && form.settings.targets.length > 0)
const targetHint = computed(() => {
  if (!isGuessed.value) return formText.targetHint
  return form.dataset.outputs.includes(form.settings.targets[0]) ? formText.fileOutputs : formText.lastColumn
})

function chooseTargets(chosen: string[]): void {
  // The first pick takes the place of a guess, which the user never asked for.
  const added = chosen.filter((name) => !form.settings.targets.includes(name))
  const targets = isGuessed.value && added.length > 0 ? added : chosen
  const former = new Set([...form.settings.targets, ...targets])
  form.change({ targets, inputs: form.request.inputs?.filter((name) => !former.has(name)) })
}
</script>

<template>
  <FormSection :title="t(formText.data)">
    <FieldGrid>
      <FormField :label="t(historyText.dataset)" :hint="t(formText.size(form.dataset.rows, columns.length))">
        <NSelect
          :value="form.dataset.id"
          :options="datasetOptions"
          filterable
          @update:value="draft = draftFor($event)"
        />
      </FormField>
      <FormField :label="t(settingLabels.targets)" :hint="t(targetHint)" :notable="isGuessed">
        <NSelect
          :value="form.settings.targets"
          :options="targetOptions"
          multiple
          filterable
          :max-tag-count="6"
          @update:value="chooseTargets"
        />
      </FormField>
    </FieldGrid>
    <InputPicker :form />
  </FormSection>
</template>
