<script setup lang="ts">
import { NCard } from 'naive-ui'
import { computed } from 'vue'
import { t } from '#renderer/appearance.ts'
import CardHeading from '#renderer/components/experiment/CardHeading.vue'
import PlainRemark from '#renderer/components/experiment/PlainRemark.vue'
import TableExportMenu from '#renderer/components/TableExportMenu.vue'
import { aboutTarget, errorRatio, testedByMethod, warningsAbout } from '#shared/findings.ts'
import { metricNames } from '#shared/locales/methods.ts'
import { findingText, resultText, undefinedReasons } from '#shared/locales/results.ts'
import { settingLabels } from '#shared/locales/settings.ts'
import { METRICS } from '#shared/metrics.ts'
import type { FinishedRun, Run } from '#shared/records.ts'
import { hasSearch, type Settings } from '#shared/settings.ts'
import type { SmallTable } from '#shared/small-table.ts'
import { formatCount, formatNumber } from '#shared/text.ts'

const { run, peers, settings, target } = defineProps<{
  run: FinishedRun
  peers: Run[]
  settings: Settings
  /** The one that the remarks are about. */
  target: string
  fileName: string
}>()

const lines = computed(() => {
  // A series also has figures for each step ahead.
  const targets = new Set([...settings.targets, ...Object.keys(run.metrics.train)])
  const sides = run.final ? (['train'] as const) : (['train', 'test'] as const)
  return [...targets].flatMap((name) =>
    sides.map((side) => ({ output: name, side, rows: run[`${side}Rows`], metrics: run.metrics[side][name] })),
  )
})

const reasons = computed(() => {
  const all = lines.value.flatMap(({ metrics }) =>
    METRICS.flatMap((name) => {
      const reason = metrics.undefined[name]
      return reason ? [resultText.undefinedBecause(metricNames[name], undefinedReasons[reason])] : []
    }),
  )
  return [...new Map(all.map((words) => [words.en, words])).values()]
})

const gain = computed(() => {
  if (run.final || !hasSearch(run.method)) return null
  const ratio = errorRatio([run], new Map(testedByMethod(peers, settings)).get('elm') ?? [], target)
  return ratio > 0 && ratio < Infinity ? ratio : null
})
const warnings = computed(() => warningsAbout([run], peers, settings, target))

function table(): SmallTable {
  return {
    columns: [
      settingLabels.targets,
      resultText.side,
      resultText.rows,
      ...METRICS.map((name) => metricNames[name]),
    ].map(t),
    rows: lines.value.map(({ output, side, rows, metrics }) => [
      output,
      t(resultText[side]),
      rows,
      ...METRICS.map((name) => metrics[name]),
    ]),
  }
}
</script>

<template>
  <NCard size="small" role="region" :aria-label="t(resultText.errors)">
    <CardHeading
      :title="t(resultText.errors)"
      :hint="settings.targets.length === 1 ? t(resultText.predicts(settings.targets[0])) : ''"
    >
      <TableExportMenu :file-name :table />
    </CardHeading>
    <div class="scroller" tabindex="0">
      <table class="figures">
        <thead>
          <tr>
            <td />
            <th>{{ t(resultText.rows) }}</th>
            <th v-for="name in METRICS" :key="name">{{ t(metricNames[name]) }}</th>
          </tr>
        </thead>
        <tbody>
          <template v-for="{ output, side, rows, metrics } in lines" :key="`${side} ${output}`">
            <tr v-if="side === 'train' && lines.at(-1)?.output !== lines[0].output">
              <th class="text target cut" :colspan="METRICS.length + 2">{{ output }}</th>
            </tr>
            <tr>
              <th class="text" scope="row">{{ t(resultText[side]) }}</th>
              <td>{{ formatCount(rows) }}</td>
              <td v-for="name in METRICS" :key="name" :class="{ muted: metrics[name] === null }">
                {{ metrics[name] === null ? t(resultText.undefined) : formatNumber(metrics[name]) }}
              </td>
            </tr>
          </template>
        </tbody>
      </table>
    </div>
    <div class="remarks">
      <PlainRemark v-if="run.final" :words="resultText.finalRun" />
      <PlainRemark
        v-if="gain"
        :words="aboutTarget(findingText.gain(gain), target, settings)"
        :tone="gain < 1 ? 'good' : 'caution'"
      />
      <PlainRemark
        v-for="words in warnings"
        :key="words.en"
        :words="aboutTarget(words, target, settings)"
        tone="caution"
      />
      <PlainRemark v-for="words in reasons" :key="words.en" :words />
    </div>
  </NCard>
</template>

<style scoped>
.scroller {
  max-height: 340px;
  overflow: auto;
}

.figures :is(th, td) {
  padding: 5px 6px;
}

.figures .text {
  padding-left: 0;
}

.figures .target {
  max-width: 0;
  font-weight: 600;
}
</style>
