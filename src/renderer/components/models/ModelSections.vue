<script setup lang="ts">
import { NInputNumber } from 'naive-ui'
import { shallowRef } from 'vue'
import { t } from '#renderer/appearance.ts'
import { modelText, predictingText } from '#shared/locales/model-pages.ts'
import { LEVEL } from '#shared/prediction.ts'
import type { ModelDetails } from '#shared/stored-models.ts'
import TabBar from '../TabBar.vue'
import ContinueSeries from './ContinueSeries.vue'
import ModelInputs from './ModelInputs.vue'
import PredictRow from './PredictRow.vue'
import PredictTable from './PredictTable.vue'
import WhatItLearned from './WhatItLearned.vue'

type Tab = keyof typeof modelText.tabs

const { model } = defineProps<{ model: ModelDetails }>()

const tabs: Tab[] = [model.series ? 'forecast' : 'table', 'row', 'learned', 'inputs']
const tab = shallowRef(tabs[0])
const level = shallowRef<number>(LEVEL.default)

function setLevel(percent: number | null): void {
  level.value = percent === null ? LEVEL.default : Math.round(percent * 10) / 1000
}
</script>

<template>
  <TabBar v-model="tab" :tabs="tabs" :labels="modelText.tabs">
    <label v-if="tab === tabs[0] || tab === 'row'" class="row muted">
      {{ t(predictingText.level) }}
      <NInputNumber
        size="small"
        style="width: 76px"
        :value="Math.round(level * 1000) / 10"
        :min="LEVEL.min * 100"
        :max="LEVEL.max * 100"
        :show-button="false"
        :update-value-on-input="false"
        @update:value="setLevel"
      >
        <template #suffix>%</template>
      </NInputNumber>
    </label>
  </TabBar>
  <!-- Always mounted, because it takes a file that is dropped on any tab. -->
  <div v-show="tab === tabs[0]" class="stack fill">
    <ContinueSeries v-if="model.series" :model :series="model.series" :level @opened="tab = 'forecast'" />
    <PredictTable v-else :model="model" :level="level" @opened="tab = 'table'" />
  </div>
  <KeepAlive>
    <PredictRow v-if="tab === 'row'" :model="model" :level="level" />
    <WhatItLearned v-else-if="tab === 'learned'" :model="model" />
    <ModelInputs v-else-if="tab === 'inputs'" :inputs="model.inputs" />
  </KeepAlive>
</template>

<style scoped>
.fill {
  flex: 1;
}
</style>
