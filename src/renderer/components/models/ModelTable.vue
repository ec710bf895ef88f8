<script setup lang="ts">
import { NCard } from 'naive-ui'
import { RouterLink, useRouter } from 'vue-router'
import { t } from '#renderer/appearance.ts'
import { historyText } from '#shared/locales/history.ts'
import { methodNames } from '#shared/locales/methods.ts'
import { kindLabels, listText, modelText } from '#shared/locales/model-pages.ts'
import type { ModelSummary } from '#shared/stored-models.ts'
import { formatNumber } from '#shared/text.ts'
import { pathOf, rangeOf } from './describe.ts'

const SHOWN = { inputs: 3, targets: 2 }

defineProps<{ models: ModelSummary[]; label: string }>()
const router = useRouter()

function originOf({ kind, stored, method }: ModelSummary): string {
  const run = 'run' in stored ? [modelText.run(stored.run)] : []
  return [...(kind === 'run' ? [] : [kindLabels[kind]]), methodNames[method], ...run].map(t).join(' · ')
}
</script>

<template>
  <NCard size="small"
    ><table class="figures" :aria-label="label">
      <thead>
        <tr>
          <th class="text" style="width: 29%">{{ t(listText.model) }}</th>
          <th class="text">{{ t(listText.inputs) }}</th>
          <th class="text" style="width: 14%">{{ t(modelText.target) }}</th>
          <th class="figure">{{ t(historyText.testRmse) }}</th>
          <th class="figure">{{ t(historyText.testR2) }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="model in models" :key="pathOf(model.stored)" @click="router.push(pathOf(model.stored))">
          <td class="text">
            <div :title="model.name">
              <RouterLink :to="pathOf(model.stored)" @click.stop>{{ model.name }}</RouterLink>
            </div>
            <div class="muted small">{{ originOf(model) }}</div>
          </td>
          <td class="text small">
            <div
              v-for="input in model.inputs.slice(
                0,
                model.inputs.length > SHOWN.inputs ? SHOWN.inputs - 1 : SHOWN.inputs,
              )"
              :key="input.name"
            >
              {{ input.name }} <span class="muted">{{ rangeOf(input) }}</span>
            </div>
            <div v-if="model.inputs.length > SHOWN.inputs" class="muted">
              {{ t(listText.more(model.inputs.length - SHOWN.inputs + 1)) }}
            </div>
          </td>
          <td class="text">
            <div v-for="{ name } in model.targets.slice(0, SHOWN.targets)" :key="name" :title="name">
              {{ name }}
            </div>
            <div v-if="model.targets.length > SHOWN.targets" class="muted small">
              {{ t(listText.more(model.targets.length - SHOWN.targets)) }}
            </div>
          </td>
          <td v-for="metric in ['rmse', 'r2'] as const" :key="metric" class="figure">
            <div v-for="(_, target) in model.targets.slice(0, SHOWN.targets)" :key="target">
              {{ formatNumber(model.assessment?.metrics[target][metric] ?? null) }}
            </div>
          </td>
        </tr>
      </tbody>
    </table></NCard
  >
</template>

<style scoped>
table {
  table-layout: fixed;
}

td {
  vertical-align: top;
}

tbody tr {
  cursor: pointer;
}

tbody tr:hover td {
  background: var(--accentSoft);
}

td div {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

a {
  font-weight: 600;
}

.small {
  font-size: 12.5px;
}

table .figure {
  width: 100px;
}
</style>
