<script setup lang="ts">
import { NButton, NCard } from 'naive-ui'
import { call } from '#renderer/api.ts'
import { t } from '#renderer/appearance.ts'
import { useAction } from '#renderer/composables/use-action.ts'
import type { Training } from '#renderer/composables/use-training.ts'
import { shellText } from '#shared/locales/shell.ts'
import { trainingText } from '#shared/locales/training.ts'

const { training } = defineProps<{ training: Training }>()

const cancel = useAction(() => call('experiments.cancel', training.id))
</script>

<template>
  <NCard size="small">
    <div class="progress">
      <span>{{ t(trainingText.runsDone(training.finishedRuns, training.runs)) }}</span>
      <span class="muted">{{ t(training.standing) }}</span>
      <NButton v-if="training.isHere" @click="cancel.run">{{ t(shellText.cancel) }}</NButton>
      <progress :value="training.fraction" :aria-label="t(trainingText.training)" />
    </div>
  </NCard>
</template>

<style scoped>
.progress {
  display: grid;
  grid-template-columns: 1fr auto auto;
  align-items: center;
  gap: 6px 18px;
}

button {
  grid-area: 1 / 3 / 3;
}

progress {
  grid-area: 2 / 1 / 3 / 3;
}
</style>
