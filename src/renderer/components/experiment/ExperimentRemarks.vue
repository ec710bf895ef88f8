<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { call } from '#renderer/api.ts'
import { t } from '#renderer/appearance.ts'
import { useQuery } from '#renderer/composables/use-query.ts'
import { APP_VERSION } from '#shared/about.ts'
import { runCount } from '#shared/estimate.ts'
import { gainOverPersistence, singleSplitCaveat, warningsAbout } from '#shared/findings.ts'
import { rerunVerdict } from '#shared/locales/history.ts'
import { resultText } from '#shared/locales/results.ts'
import type { Experiment, Run } from '#shared/records.ts'
import PlainRemark from './PlainRemark.vue'

const { experiment, runs, target } = defineProps<{ experiment: Experiment; runs: Run[]; target: string }>()

const rerun = useQuery(
  async () => (experiment.rerunOf === null ? null : call('experiments.checkRerun', experiment.id)),
  { live: false },
)
const warnings = computed(() => warningsAbout(runs, runs, experiment.settings, target))
const gain = computed(() => gainOverPersistence(runs, experiment.settings, target))
const caveat = computed(() => singleSplitCaveat(experiment.settings))
const deleted = computed(() => runCount(experiment.settings) - runs.filter(({ final }) => !final).length)
</script>

<template>
  <div class="remarks">
    <PlainRemark
      v-if="rerun.value?.compared"
      :words="rerunVerdict(rerun.value, APP_VERSION)"
      :tone="rerun.value.identical === rerun.value.compared ? 'good' : 'caution'"
    />
    <PlainRemark v-if="gain" :words="gain" tone="good" />
    <PlainRemark v-for="words in warnings" :key="words.en" :words tone="caution" />
    <PlainRemark v-if="deleted > 0" :words="resultText.someDeleted(deleted)" tone="caution" />
    <PlainRemark v-if="caveat" :words="caveat">
      <RouterLink v-if="experiment.settings.repeats === 1" :to="`/train?from=${experiment.id}&repeat`">{{
        t(resultText.repeatIt)
      }}</RouterLink>
    </PlainRemark>
  </div>
</template>
