<script setup lang="ts">
import { NCard } from 'naive-ui'
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { t } from '#renderer/appearance.ts'
import MethodName from '#renderer/components/MethodName.vue'
import TableExportMenu from '#renderer/components/TableExportMenu.vue'
import { HEADLINE_NAMES, headlineFigures, testedByMethod } from '#shared/findings.ts'
import { historyText } from '#shared/locales/history.ts'
import { methodNames } from '#shared/locales/methods.ts'
import { resultText } from '#shared/locales/results.ts'
import type { Experiment, Run } from '#shared/records.ts'
import type { SmallTable } from '#shared/small-table.ts'
import { formatNumber } from '#shared/text.ts'
import CardHeading from './CardHeading.vue'

const { experiment, runs, target, hasOneSplit } = defineProps<{
  experiment: Experiment
  runs: Run[]
  target: string
  hasOneSplit?: boolean
}>()

const lines = computed(() => {
  const finished = new Map(testedByMethod(runs, experiment.settings))
  // Methods keep their lines while they train, so that the page does not jump.
  return experiment.settings.methods.map((method) => {
    const own = finished.get(method) ?? []
    return {
      method,
      run: hasOneSplit ? own.at(0)?.id : undefined,
      figures: headlineFigures(own, target),
    }
  })
})

function table(): SmallTable {
  return {
    columns: [historyText.method, ...HEADLINE_NAMES].map(t),
    rows: lines.value.map(({ method, figures }) => [t(methodNames[method]), ...figures]),
  }
}
</script>

<template>
  <NCard size="small" role="region" :aria-label="t(resultText.errors)">
    <CardHeading
      :title="t(resultText.errors)"
      :hint="t(hasOneSplit ? resultText.oneSplit : resultText.medians)"
    >
      <TableExportMenu :file-name="`${experiment.name} ${target}`" :table />
    </CardHeading>
    <table class="figures">
      <thead>
        <tr>
          <th class="text">{{ t(historyText.method) }}</th>
          <th v-for="name in HEADLINE_NAMES" :key="name.en">{{ t(name) }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ method, run, figures } in lines" :key="method">
          <th class="text" scope="row">
            <RouterLink v-if="run" :to="`/runs/run/${run}`"><MethodName :method /></RouterLink>
            <MethodName v-else :method />
          </th>
          <td v-for="(figure, place) in figures" :key="place">{{ formatNumber(figure) }}</td>
        </tr>
      </tbody>
    </table>
    <slot />
  </NCard>
</template>

<style scoped>
table {
  table-layout: fixed;
}

.figures :is(th, td) {
  padding: 5px 8px;
}

.figures .text {
  width: 20%;
  padding-left: 0;
}
</style>
