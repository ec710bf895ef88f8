<script setup lang="ts">
import { NCard } from 'naive-ui'
import { computed, shallowRef } from 'vue'
import { RouterLink } from 'vue-router'
import { t } from '#renderer/appearance.ts'
import { historyText } from '#shared/locales/history.ts'
import { metricNames } from '#shared/locales/methods.ts'
import { modelText } from '#shared/locales/model-pages.ts'
import type { ModelDetails } from '#shared/stored-models.ts'
import { formatNumber } from '#shared/text.ts'
import FigureRow from './FigureRow.vue'
import TargetPicker from './TargetPicker.vue'

const { model } = defineProps<{ model: ModelDetails }>()
const target = shallowRef(0)

const figures = computed((): [string, string][] => {
  const { rmse = null, mae = null, r2 = null } = model.assessment?.metrics[target.value] ?? {}
  const errors: [string, string][] = [
    [t(historyText.testRmse), formatNumber(rmse)],
    [t(metricNames.mae), formatNumber(mae)],
    [t(metricNames.r2), formatNumber(r2)],
  ]
  return model.targets.length > 1 ? errors : [[t(modelText.target), model.targets[0].name], ...errors]
})
</script>

<template>
  <NCard size="small">
    <div class="row error">
      <TargetPicker v-model="target" :names="model.targets.map(({ name }) => name)" />
      <FigureRow :figures="figures" />
      <p class="muted">
        {{
          t(
            model.assessment
              ? modelText.errorFrom[model.assessment.source](model.heldOutRows)
              : modelText.notTested,
          )
        }}
        <RouterLink v-if="model.kind === 'run'" :to="`/runs/experiment/${model.experiment}`">
          {{ t(modelText.preferFinal) }}
        </RouterLink>
      </p>
    </div>
  </NCard>
</template>

<style scoped>
.error {
  gap: 8px 28px;
}

p {
  flex: 1 1 280px;
  margin: 0;
  font-size: 12.5px;
}
</style>
