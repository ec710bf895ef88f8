<script setup lang="ts">
import { NCard } from 'naive-ui'
import { shallowRef } from 'vue'
import { t } from '#renderer/appearance.ts'
import { modelText } from '#shared/locales/model-pages.ts'
import type { ModelInput } from '#shared/model.ts'
import { formatNumber } from '#shared/text.ts'
import { rangeOf } from './describe.ts'
import PageStepper from '../PageStepper.vue'

const PAGE_SIZE = 50

defineProps<{ inputs: ModelInput[] }>()
const offset = shallowRef(0)

function fillOf(input: ModelInput): string {
  if (input.kind === 'number') return formatNumber(input.fill)
  return t(input.levels.includes(null) ? modelText.ownCategory : modelText.noCategory)
}
</script>

<template>
  <div class="stack">
    <PageStepper v-model="offset" :total="inputs.length" :size="PAGE_SIZE" />
    <NCard size="small"
      ><table class="figures">
        <thead>
          <tr>
            <th style="width: 30%">{{ t(modelText.input) }}</th>
            <th>{{ t(modelText.range) }}</th>
            <th style="width: 25%">{{ t(modelText.whenMissing) }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="input in inputs.slice(offset, offset + PAGE_SIZE)" :key="input.name">
            <td>{{ input.name }}</td>
            <td>{{ rangeOf(input) }}</td>
            <td>{{ fillOf(input) }}</td>
          </tr>
        </tbody>
      </table></NCard
    >
  </div>
</template>

<style scoped>
table.figures :is(th, td) {
  text-align: left;
  white-space: normal;
  overflow-wrap: anywhere;
}
</style>
