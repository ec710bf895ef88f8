<script setup lang="ts">
import { ChartColumn, ListChecks } from '@lucide/vue'
import { NButton } from 'naive-ui'
import { computed, shallowRef, watch } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { call } from '#renderer/api.ts'
import { t } from '#renderer/appearance.ts'
import ComparisonPicker from '#renderer/components/compare/ComparisonPicker.vue'
import ComparisonResults from '#renderer/components/compare/ComparisonResults.vue'
import ReportButton from '#renderer/components/compare/ReportButton.vue'
import EmptyState from '#renderer/components/EmptyState.vue'
import PageFrame from '#renderer/components/PageFrame.vue'
import QueryState from '#renderer/components/QueryState.vue'
import { useQuery } from '#renderer/composables/use-query.ts'
import { comparisonName } from '#shared/comparison/differences.ts'
import { compareText } from '#shared/locales/compare-page.ts'
import { comparisonMessages } from '#shared/locales/comparison.ts'
import { shellText } from '#shared/locales/shell.ts'

const route = useRoute()
const router = useRouter()
const idsIn = (list: unknown): number[] => (String(list).match(/[1-9]\d{0,14}/g) ?? []).map(Number)

const chosen = computed(() => ({
  experiments: idsIn(route.query.experiments),
  runs: idsIn(route.query.runs),
}))
const hasChosen = computed(() => chosen.value.experiments.length + chosen.value.runs.length > 0)
// In the address, so that pressing Compare leads back to the results even with the ticks unchanged.
const isChoosing = computed(() => !hasChosen.value || 'choose' in route.query)
const view = shallowRef<{ target?: string; against?: string }>({})
watch(chosen, () => (view.value = {}))

const charted = useQuery(async () =>
  isChoosing.value ? undefined : call('comparison.withCharts', { ...chosen.value, ...view.value }),
)
const name = computed(() => (charted.value ? comparisonName(charted.value.comparison) : undefined))
</script>

<template>
  <PageFrame :title="t(shellText.compare)" :subtitle="isChoosing ? t(compareText.chooseHint) : name">
    <template v-if="!isChoosing" #actions>
      <NButton @click="router.push({ query: { ...route.query, choose: null } })">
        <template #icon><ListChecks :size="16" /></template>{{ t(compareText.choose) }}
      </NButton>
      <ReportButton v-if="name" :request="{ ...chosen, against: view.against }" :name is-primary />
    </template>
    <ComparisonPicker v-if="isChoosing" :chosen />
    <QueryState v-else v-slot="{ value }" :query="charted">
      <ComparisonResults v-if="value" :charted="value" @change="view = { ...view, ...$event }" />
      <EmptyState v-else :icon="ChartColumn" :title="t(comparisonMessages.nothingTested())" />
    </QueryState>
  </PageFrame>
</template>
