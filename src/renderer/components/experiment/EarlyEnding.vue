<script setup lang="ts">
import { NButton, NCard } from 'naive-ui'
import { computed } from 'vue'
import { RouterLink, useRouter } from 'vue-router'
import { call } from '#renderer/api.ts'
import { t } from '#renderer/appearance.ts'
import { useAction } from '#renderer/composables/use-action.ts'
import { useRerun } from '#renderer/composables/use-rerun.ts'
import type { Failure } from '#shared/errors.ts'
import { historyText } from '#shared/locales/history.ts'
import { resultText } from '#shared/locales/results.ts'
import type { Status } from '#shared/records.ts'
import type { Method } from '#shared/settings.ts'
import PlainRemark from './PlainRemark.vue'

const { experiment, status, error, finalMethod } = defineProps<{
  experiment: number
  status: Status
  error: Failure | null
  /** Set when what ended was the training of a final model. */
  finalMethod?: Method
}>()

const router = useRouter()
const rerun = useRerun()
const again = useAction(async () => {
  if (!finalMethod) return rerun.run(experiment)
  const { id } = await call('models.finalize', { experiment, method: finalMethod })
  await router.push(`/runs/run/${id}`)
})
const words = computed(
  () => error ?? (status === 'cancelled' ? resultText.cancelled : resultText.interrupted),
)
</script>

<template>
  <NCard size="small">
    <div class="ending">
      <PlainRemark :words :tone="error ? 'danger' : 'caution'" />
      <!-- The same settings would only meet the same refusal. -->
      <RouterLink v-if="error?.kind === 'input'" :to="`/train?from=${experiment}`">{{
        t(historyText.editAndRun)
      }}</RouterLink>
      <NButton v-else :disabled="again.pending" @click="again.run()">{{ t(historyText.runAgain) }}</NButton>
    </div>
  </NCard>
</template>

<style scoped>
.ending {
  display: grid;
  grid-template-columns: 1fr auto;
  align-items: center;
  gap: 16px;
}
</style>
