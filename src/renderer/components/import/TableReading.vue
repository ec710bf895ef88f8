<script lang="ts">
/** A reading with no open question. `options` reproduce it. */
export interface SettledReading {
  options: ReadOptions
  preview: Preview
  /** The suspected codes for missing that the user called real values. */
  dismissed: number[]
}
</script>

<script setup lang="ts">
// Shows how a source reads, and lets the user settle and change that. It fills the height that it is given.
import { CircleAlert, CircleHelp } from '@lucide/vue'
import { promiseTimeout } from '@vueuse/core'
import { NButton } from 'naive-ui'
import { computed, shallowRef, toRaw, watch } from 'vue'
import { call } from '#renderer/api.ts'
import { say, t } from '#renderer/appearance.ts'
import { useQuery } from '#renderer/composables/use-query.ts'
import type { Preview } from '#shared/contract/datasets.ts'
import type { TableSource } from '#shared/contract/files.ts'
import { importText } from '#shared/locales/importing.ts'
import { shellText } from '#shared/locales/shell.ts'
import type { ReadOptions } from '#shared/reading.ts'
import EmptyState from '../EmptyState.vue'
import TaskProgress from '../TaskProgress.vue'
import { layOver } from './reading-options.ts'
import NoticeList from './NoticeList.vue'
import PreviewGrid from './PreviewGrid.vue'
import ReadingChoices from './ReadingChoices.vue'
import SuspectedCodeQuestion from './SuspectedCodeQuestion.vue'

const { source, initialOptions = {} } = defineProps<{ source: TableSource; initialOptions?: ReadOptions }>()
const emit = defineEmits<{ settled: [reading: SettledReading | null] }>()

type Step = { options: ReadOptions; dismissed: number[] }
const start: Step = { options: toRaw(initialOptions), dismissed: [] }
/** What the user has chosen so far, kept step by step so that each can be undone. */
const steps = shallowRef<Step[]>([])
const step = computed(() => steps.value.at(-1) ?? start)
const options = computed(() => step.value.options)
const fraction = shallowRef(0)
watch(
  () => source,
  () => (steps.value = []),
)

const query = useQuery(
  async (signal) => {
    const request = { source: toRaw(source), options: options.value }
    fraction.value = 0
    const onProgress = (done: number): unknown => (fraction.value = done)
    const outcome = await call('datasets.preview', request, { signal, onProgress })
    // Receiving thousands of columns and drawing them would block the window for too long together.
    await promiseTimeout(0)
    return { ...request, outcome }
  },
  { live: false },
)
const outcome = computed(() => (query.failure ? undefined : query.value?.outcome))
const obstacle = computed(() =>
  outcome.value && 'obstacle' in outcome.value ? outcome.value.obstacle : null,
)
const preview = computed(() => (outcome.value && 'rows' in outcome.value ? outcome.value : null))
const decisions = computed(() => (obstacle.value ?? preview.value)?.decisions)
const openCodes = computed(
  () => preview.value?.suspectedCodes.filter(({ value }) => !step.value.dismissed.includes(value)) ?? [],
)

watch(
  (): SettledReading | null => {
    const isCurrent = query.value?.options === options.value && query.value.source === toRaw(source)
    return isCurrent && preview.value && openCodes.value.length === 0
      ? { ...step.value, preview: preview.value }
      : null
  },
  (reading) => emit('settled', reading),
)

function advance(changes: Partial<Step>): void {
  steps.value = [...steps.value, { ...step.value, ...changes }]
}

function choose(changes: ReadOptions): void {
  // What was said of one sheet need not hold for another.
  if (changes.sheet !== undefined) return advance({ ...start, options: { ...start.options, ...changes } })
  advance({ options: { ...options.value, ...changes } })
}

const answer = (changes: ReadOptions): void => advance({ options: layOver(options.value, changes) })
</script>

<template>
  <div class="reading stack" :aria-busy="query.loading">
    <ReadingChoices v-if="decisions" :decisions="decisions" :options="options" @choose="choose">
      <NButton v-if="steps.length > 0" size="small" quaternary @click="steps = steps.slice(0, -1)">
        {{ t(importText.undo) }}
      </NButton>
    </ReadingChoices>

    <div class="result">
      <div class="shown stack" :inert="query.loading">
        <EmptyState
          v-if="query.failure"
          role="alert"
          :icon="CircleAlert"
          :title="t(importText.unreadable)"
          :hint="say(query.failure)"
        >
          <NButton @click="query.reload">{{ t(shellText.retry) }}</NButton>
          <NButton v-if="steps.length > 0" @click="steps = steps.slice(0, -1)">{{
            t(importText.undo)
          }}</NButton>
        </EmptyState>

        <EmptyState
          v-else-if="obstacle"
          role="alert"
          class="obstacle"
          :icon="obstacle.answers.length > 0 ? CircleHelp : CircleAlert"
          :title="t(obstacle.answers.length > 0 ? importText.ambiguous : importText.unreadableThisWay)"
          :hint="say(obstacle.message)"
        >
          <NButton
            v-for="({ label, options: changes }, index) in obstacle.answers"
            :key="index"
            secondary
            type="primary"
            @click="answer(changes)"
          >
            {{ t(label) }}
          </NButton>
        </EmptyState>

        <template v-else-if="preview">
          <SuspectedCodeQuestion
            v-if="openCodes.length > 0"
            :code="openCodes[0]"
            @confirm="answer({ missing: [String(openCodes[0].value)] })"
            @dismiss="advance({ dismissed: [...step.dismissed, openCodes[0].value] })"
          />
          <NoticeList :notices="preview.notices" />
          <PreviewGrid :preview="preview" @kind="(name, kind) => answer({ kinds: [[name, kind]] })" />
        </template>
      </div>
      <div v-if="query.loading" class="veil">
        <TaskProgress :label="t(importText.reading)" :fraction="fraction" />
      </div>
    </div>
  </div>
</template>

<style scoped>
.reading,
.shown {
  flex: 1;
  gap: 12px;
}

.result {
  position: relative;
  display: flex;
  flex: 1;
  min-height: 240px;
}

.obstacle :deep(.row) {
  justify-content: center;
}

/* Fades in late, so that a small file shows no flicker. */
.veil {
  position: absolute;
  inset: 0;
  z-index: 2;
  display: flex;
  background: color-mix(in srgb, var(--surface) 88%, transparent);
  transition: opacity 0.2s 0.15s;

  @starting-style {
    opacity: 0;
  }
}
</style>
