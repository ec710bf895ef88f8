<script setup lang="ts">
import { Ellipsis } from '@lucide/vue'
import { NButton, NDropdown } from 'naive-ui'
import { computed, shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import { call } from '#renderer/api.ts'
import { t } from '#renderer/appearance.ts'
import { useAction } from '#renderer/composables/use-action.ts'
import { useDeletion } from '#renderer/composables/use-deletion.ts'
import { useRerun } from '#renderer/composables/use-rerun.ts'
import { historyText } from '#shared/locales/history.ts'
import { shellText } from '#shared/locales/shell.ts'
import type { Experiment, Run } from '#shared/records.ts'
import NoteDialog from '../NoteDialog.vue'
import StarButton from './StarButton.vue'
import { nothingTicked, ticks } from './ticks.ts'

/** The actions are the run's if there is one, and the experiment's otherwise. */
const { experiment, run } = defineProps<{ experiment: Experiment; run?: Run }>()

const router = useRouter()
const of = run ? 'runs' : 'experiments'
const record = computed(() => run ?? experiment)
const isRenaming = shallowRef(false)
const star = useAction(() => call(`${of}.annotate`, { id: record.value.id, starred: !record.value.starred }))
const rerun = useRerun()
const deletion = useDeletion(() => {
  ticks.value = nothingTicked()
  return router.replace('/runs')
})

const ACTIONS = [
  { label: shellText.nameAndNote, perform: () => (isRenaming.value = true) },
  { label: historyText.editAndRun, perform: () => router.push(`/train?from=${experiment.id}`) },
  ...(run ? [] : [{ label: historyText.rerun, perform: () => rerun.run(experiment.id) }]),
  { label: shellText.compare, perform: () => router.push(`/compare?${of}=${record.value.id}`) },
  { label: shellText.delete, perform: () => deletion.run({ [of]: [record.value.id] }) },
]
const choose = (key: number): unknown => ACTIONS[key].perform()
const options = computed((): { key: number; label: string }[] =>
  ACTIONS.map(({ label }, key) => ({ key, label: t(label) })),
)
</script>

<template>
  <StarButton :starred="record.starred" @click="star.run" />
  <NDropdown trigger="click" placement="bottom-end" :options @select="choose">
    <NButton quaternary circle :aria-label="t(historyText.more)" :title="t(historyText.more)">
      <Ellipsis :size="18" />
    </NButton>
  </NDropdown>
  <NoteDialog v-if="isRenaming" :of :record @close="isRenaming = false" />
</template>
