<script setup lang="ts">
import { PackageCheck } from '@lucide/vue'
import { NButton, NModal, NProgress, NRadio, NRadioGroup } from 'naive-ui'
import { computed, shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import { call } from '#renderer/api.ts'
import { t } from '#renderer/appearance.ts'
import { useAction } from '#renderer/composables/use-action.ts'
import { useEvent } from '#renderer/composables/use-event.ts'
import { AppError } from '#shared/errors.ts'
import { featuredMethod } from '#shared/history.ts'
import { methodNames } from '#shared/locales/methods.ts'
import { finalText } from '#shared/locales/models.ts'
import { shellText } from '#shared/locales/shell.ts'
import type { Experiment, Run } from '#shared/records.ts'
import { METHODS, type Method } from '#shared/settings.ts'

const { experiment, runs } = defineProps<{ experiment: Experiment; runs: Run[] }>()

const router = useRouter()
const isOpen = shallowRef(false)
const fraction = shallowRef(0)
const picked = shallowRef<Method>()
let starting = new AbortController()

const finishedRun = (method: Method | undefined, final: boolean): Run | undefined =>
  runs.findLast((run) => run.method === method && run.final === final && run.status === 'done')

// Test errors decide neither the order nor the default.
const methods = computed(() => METHODS.filter((method) => finishedRun(method, false)))
const method = computed(() => picked.value ?? featuredMethod(methods.value))
const trained = computed(() => finishedRun(method.value, true))

useEvent('training', (event) => {
  if (event.experiment === experiment.id) fraction.value = event.fraction
})

const train = useAction(async () => {
  fraction.value = 0
  starting = new AbortController()
  const request = { experiment: experiment.id, method: method.value }
  const { id } = await call('models.finalize', request, { signal: starting.signal })
  await call('experiments.wait', experiment.id)
  const run = await call('runs.get', id)
  if (run.status === 'done') await router.push(`/models/${id}`)
  else if (run.error) throw new AppError(run.error, run.error.kind)
})

const cancel = useAction(async () => {
  isOpen.value = false
  starting.abort()
  if (train.pending) await call('experiments.cancel', experiment.id)
})
</script>

<template>
  <NButton v-if="methods.length > 0" type="primary" @click="isOpen = true">
    <template #icon><PackageCheck /></template>
    {{ t(finalText.train) }}
  </NButton>
  <NModal
    :show="isOpen"
    preset="card"
    style="width: 480px"
    :title="t(finalText.train)"
    :closable="false"
    :auto-focus="false"
    :mask-closable="!train.pending"
    @update:show="cancel.run()"
  >
    <div class="stack">
      <span class="muted">{{ t(finalText.why) }}</span>
      <NRadioGroup
        :value="method"
        name="final-method"
        :disabled="train.pending"
        :aria-label="t(finalText.method)"
        @update:value="picked = $event"
      >
        <div v-for="choice in methods" :key="choice" class="choice">
          <NRadio :value="choice">{{ t(methodNames[choice]) }}</NRadio>
          <span v-if="finishedRun(choice, true)" class="muted">{{ t(finalText.trained) }}</span>
        </div>
      </NRadioGroup>
      <NProgress v-if="train.pending" :percentage="Math.floor(fraction * 100)" processing />
      <div class="row buttons">
        <NButton @click="cancel.run()">{{ t(shellText.cancel) }}</NButton>
        <NButton
          v-if="trained && !train.pending"
          type="primary"
          @click="router.push(`/models/${trained.id}`)"
        >
          {{ t(finalText.open) }}
        </NButton>
        <NButton v-else type="primary" :loading="train.pending" @click="train.run()">
          {{ t(finalText.start) }}
        </NButton>
      </div>
    </div>
  </NModal>
</template>

<style scoped>
.choice {
  display: flex;
  align-items: center;
  justify-content: space-between;
  padding: 5px 0;
  font-size: 14px;
}

.buttons {
  justify-content: flex-end;
}
</style>
