<script setup lang="ts">
import { NButton, NCard } from 'naive-ui'
import { computed } from 'vue'
import { t } from '#renderer/appearance.ts'
import { useRerun } from '#renderer/composables/use-rerun.ts'
import type { Failure } from '#shared/errors.ts'
import { historyText } from '#shared/locales/history.ts'
import { resultText } from '#shared/locales/results.ts'
import type { Status } from '#shared/records.ts'
import { RouterLink } from 'vue-router'
import PlainRemark from './PlainRemark.vue'

const { status, error } = defineProps<{ experiment: number; status: Status; error: Failure | null }>()

const rerun = useRerun()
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
      <NButton v-else :disabled="rerun.pending" @click="rerun.run(experiment)">{{
        t(historyText.runAgain)
      }}</NButton>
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
