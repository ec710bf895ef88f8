<script setup lang="ts">
import { CircleAlert, Play } from '@lucide/vue'
import { NButton } from 'naive-ui'
import { computed } from 'vue'
import { say, t } from '#renderer/appearance.ts'
import { useTraining } from '#renderer/composables/use-training.ts'
import { PROPOSED_REPEATS, runCount } from '#shared/estimate.ts'
import { singleSplitCaveat } from '#shared/findings.ts'
import { historyText } from '#shared/locales/history.ts'
import { settingLabels } from '#shared/locales/settings.ts'
import { formText } from '#shared/locales/train-form.ts'
import { trainingText } from '#shared/locales/training.ts'
import NumberInput from './NumberInput.vue'
import type { TrainForm } from './train-form.ts'

/** The fields themselves show these. */
const SHOWN_IN_PLACE = [
  'defaultTarget',
  'targetsFromFile',
  'columnsLeftOut',
  'splitInDateOrder',
  'defaultTime',
  'readyMadeTestRows',
]

const { form } = defineProps<{ form: TrainForm; starting: boolean }>()
defineEmits<{ start: [] }>()

const training = useTraining()
const mustWait = computed(() => training.value.some(({ isHere }) => isHere))
const notices = computed(() => form.notices.filter(({ code }) => !SHOWN_IN_PLACE.includes(code)))
const repeatsHint = computed(() => {
  const { repeats } = form.settings
  if (singleSplitCaveat(form.settings)) return repeats === 1 ? formText.singleSplit : formText.fixedSplit
  return form.request.repeats === undefined && repeats < PROPOSED_REPEATS
    ? formText.fewerRepeats
    : formText.repeatsHint
})
</script>

<template>
  <div class="bar">
    <p v-for="notice in notices" :key="notice.code" class="notice">{{ say(notice) }}</p>
    <div class="controls">
      <b>{{ t(settingLabels.repeats) }}</b>
      <NumberInput
        class="repeats"
        :label="t(settingLabels.repeats)"
        :values="[form.settings.repeats]"
        @change="form.change({ repeats: $event?.[0] })"
      />
      <div v-if="form.problem" role="alert" class="summary problem">
        <CircleAlert :size="16" />{{ say(form.problem) }}
      </div>
      <div v-else role="status" class="summary">
        {{
          `${t(historyText.runCount(runCount(form.settings)))} · ${t(trainingText.timeNeeded(form.seconds))}`
        }}
        <small class="muted">{{ t(repeatsHint) }}</small>
      </div>
      <NButton
        type="primary"
        size="large"
        :disabled="form.problem !== null"
        :loading="starting"
        @click="$emit('start')"
      >
        <template #icon><Play :size="16" /></template>{{ t(mustWait ? formText.queue : formText.start) }}
      </NButton>
    </div>
  </div>
</template>

<style scoped>
.bar {
  position: sticky;
  bottom: 0;
  z-index: 3;
  margin: auto -24px -24px;
  padding: 10px 24px;
  border-top: 1px solid var(--border);
  background: var(--surface);
}

.controls {
  display: flex;
  align-items: center;
  gap: 12px;
  min-height: 42px;
}

b {
  font-size: 13px;
  font-weight: 600;
  white-space: nowrap;
}

.repeats {
  flex: 0 0 68px;
}

.summary {
  flex: 1;
  min-width: 0;
  margin-left: 6px;
  line-height: 1.4;
  overflow-wrap: anywhere;
}

small {
  display: block;
  font-size: 12.5px;
}

.problem {
  display: flex;
  align-items: center;
  gap: 8px;
  color: var(--danger);
}

.problem svg {
  flex: none;
}

.notice {
  margin: 0 0 8px;
  color: var(--caution);
  overflow-wrap: anywhere;
}
</style>
