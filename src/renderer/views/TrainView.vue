<script setup lang="ts">
import { Play } from '@lucide/vue'
import { NButton } from 'naive-ui'
import { computed, defineAsyncComponent, onMounted, watch } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { call } from '#renderer/api.ts'
import { t } from '#renderer/appearance.ts'
import ImportButton from '#renderer/components/import/ImportButton.vue'
import PageFrame from '#renderer/components/PageFrame.vue'
import QueryState from '#renderer/components/QueryState.vue'
import { draft, draftFor, draftFrom } from '#renderer/components/train/draft.ts'
import { preloadResults } from '#renderer/components/train/preload.ts'
import WelcomePanel from '#renderer/components/train/WelcomePanel.vue'
import { useAction } from '#renderer/composables/use-action.ts'
import { useQuery } from '#renderer/composables/use-query.ts'
import { shellText } from '#shared/locales/shell.ts'
import { formText, welcomeText } from '#shared/locales/train-form.ts'
import { DEMO_REQUEST } from '#shared/samples.ts'

const TrainForm = defineAsyncComponent(() => import('#renderer/components/train/TrainForm.vue'))

const route = useRoute()
const router = useRouter()
const pace = useQuery(() => call('experiments.pace'), { live: false })
const datasets = useQuery(() => call('experiments.datasets'))

const demo = useAction(async () => {
  const { id: dataset } = await call('datasets.addSample', 'reference')
  const { id } = await call('experiments.start', { dataset, request: DEMO_REQUEST })
  await router.push(`/runs/experiment/${id}`)
})

/** The draft's dataset, else the one on show, else the newest. The demo's own must not flash the form up. */
const chosen = computed<number | undefined>((before) => {
  if (demo.pending) return before
  const listed = (datasets.value ?? []).map(({ id }) => id)
  return listed.find((id) => id === draft.value.dataset) ?? listed.find((id) => id === before) ?? listed.at(0)
})

// A dataset's columns never change, and may be thousands.
const dataset = useQuery(
  async () => (chosen.value === undefined ? null : call('datasets.get', chosen.value)),
  { live: false },
)

const followLink = useAction(async () => {
  const { dataset, from, repeat } = route.query
  if (!dataset && !from) return
  await router.replace('/train')
  draft.value = from ? await draftFrom(Number(from), repeat !== undefined) : draftFor(Number(dataset))
})
watch(
  () => route.fullPath,
  () => route.path === '/train' && followLink.run(),
  { immediate: true },
)

onMounted(preloadResults)
</script>

<template>
  <WelcomePanel v-if="datasets.value && chosen === undefined">
    <NButton type="primary" size="large" :disabled="demo.pending" @click="demo.run">
      <template #icon><Play :size="16" /></template>{{ t(welcomeText.runDemo) }}
    </NButton>
    <ImportButton size="large" />
  </WelcomePanel>
  <PageFrame v-else :title="t(shellText.train)">
    <template #actions>
      <NButton v-if="chosen !== undefined" quaternary @click="draft = draftFor(chosen)">{{
        t(formText.reset)
      }}</NButton>
      <ImportButton />
      <NButton :disabled="demo.pending" @click="demo.run">{{ t(welcomeText.runDemo) }}</NButton>
    </template>
    <QueryState v-slot="{ value: listed }" :query="datasets">
      <QueryState v-slot="{ value }" :query="dataset">
        <TrainForm
          v-if="value && !followLink.pending"
          :key="value.id"
          :dataset="value"
          :datasets="listed"
          :pace="pace.value"
        />
      </QueryState>
    </QueryState>
  </PageFrame>
</template>
