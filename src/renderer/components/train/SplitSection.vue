<script setup lang="ts">
import { NInputGroup, NRadioButton, NRadioGroup, NSelect } from 'naive-ui'
import { computed } from 'vue'
import { t } from '#renderer/appearance.ts'
import ImportButton from '#renderer/components/import/ImportButton.vue'
import { settingLabels } from '#shared/locales/settings.ts'
import { formText, settingHints, testKindHints, testKinds } from '#shared/locales/train-form.ts'
import type { Dataset } from '#shared/records.ts'
import { DEFAULTS, type SettingsRequest } from '#shared/settings.ts'
import type { ColumnKind } from '#shared/table.ts'
import FieldGrid from './FieldGrid.vue'
import FormField from './FormField.vue'
import FormSection from './FormSection.vue'
import NumberSetting from './NumberSetting.vue'
import TestSize from './TestSize.vue'
import { AWAITING_TEST_FILE, type TrainForm } from './train-form.ts'

type Kind = keyof typeof testKinds

const DEFAULT_FOLDS = 5

const { form, datasets } = defineProps<{ form: TrainForm; datasets: Pick<Dataset, 'id' | 'name'>[] }>()

const isSeries = computed(() => form.settings.lags !== null)
const kind = computed((): Kind => {
  const { folds, testSize, split } = form.settings
  return folds !== null ? 'folds' : testSize === null ? 'file' : split
})
const testFiles = computed(() =>
  datasets.filter(({ id }) => id !== form.dataset.id).map(({ id, name }) => ({ value: id, label: name })),
)

const columns = computed(() => form.dataset.columns)
function columnOptions(kinds?: ColumnKind[]): { value: string; label: string }[] {
  return columns.value
    .filter(({ kind, leftOut }) => leftOut !== 'empty' && (kinds?.includes(kind) ?? true))
    .map(({ name }) => ({ value: name, label: name }))
}
const groupOptions = computed(() => columnOptions())
const timeOptions = computed(() => columnOptions(['date', 'number']))

function chooseKind(chosen: Kind): void {
  const heldOut = { ...AWAITING_TEST_FILE, testSize: form.settings.testSize ?? DEFAULTS.testSize }
  const changes: Record<Kind, SettingsRequest> = {
    random: { ...heldOut, split: 'random', time: undefined },
    ordered: { ...heldOut, split: 'ordered' },
    folds: { ...AWAITING_TEST_FILE, folds: DEFAULT_FOLDS },
    file: { ...AWAITING_TEST_FILE, testDataset: form.dataset.testDataset },
  }
  form.change(changes[chosen])
}

function chooseTestFile(testDataset: number): void {
  form.change({ ...AWAITING_TEST_FILE, testDataset })
}

function orderFolds(isOrdered: boolean): void {
  form.change({ split: isOrdered ? 'ordered' : 'random', time: undefined })
}

function chooseGroup(group: string | null): void {
  form.change({ group: group ?? undefined, inputs: form.request.inputs?.filter((name) => name !== group) })
}
</script>

<template>
  <FormSection :title="t(formText.testRows)">
    <div class="row kinds">
      <NRadioGroup :value="kind" name="split" :aria-label="t(settingLabels.split)" @update:value="chooseKind">
        <NRadioButton
          v-for="(label, each) in testKinds"
          :key="each"
          :value="each"
          :disabled="isSeries && each === 'random'"
        >
          {{ t(label) }}
        </NRadioButton>
      </NRadioGroup>
      <small class="muted">{{ t(testKindHints[kind]) }}</small>
    </div>
    <FieldGrid>
      <div v-if="kind === 'folds'">
        <NumberSetting :form setting="folds" :when-empty="DEFAULT_FOLDS" />
        <label v-if="!isSeries" class="row option">
          <input
            type="checkbox"
            :checked="form.settings.split === 'ordered'"
            @change="orderFolds(form.settings.split !== 'ordered')"
          />
          {{ t(formText.orderedFolds) }}
        </label>
      </div>
      <FormField v-else-if="kind === 'file'" :label="t(settingLabels.testDataset)">
        <NInputGroup
          ><NSelect
            :value="form.settings.testDataset"
            :options="testFiles"
            filterable
            @update:value="chooseTestFile" /><ImportButton :take="({ id }) => chooseTestFile(id)"
        /></NInputGroup>
      </FormField>
      <TestSize v-else :form />
      <FormField v-if="!isSeries" :label="t(settingLabels.group)" :hint="t(settingHints.group)">
        <NSelect
          :value="form.settings.group"
          :options="groupOptions"
          :placeholder="t(formText.noGroup)"
          filterable
          clearable
          @update:value="chooseGroup"
        />
      </FormField>
      <FormField v-if="form.settings.split === 'ordered'" :label="t(settingLabels.time)">
        <NSelect
          :value="form.settings.time"
          :options="timeOptions"
          :placeholder="t(formText.fileOrder)"
          filterable
          clearable
          @update:value="form.change({ time: $event, split: 'ordered' })"
        />
      </FormField>
    </FieldGrid>
  </FormSection>
</template>

<style scoped>
.kinds {
  gap: 4px 14px;
}

small,
.option {
  font-size: 12.5px;
}

.option {
  margin-top: 5px;
}
</style>
