<script setup lang="ts">
import { NCard } from 'naive-ui'
import { t } from '#renderer/appearance.ts'
import CardHeading from '#renderer/components/experiment/CardHeading.vue'
import TableExportMenu from '#renderer/components/TableExportMenu.vue'
import { activationNames } from '#shared/locales/methods.ts'
import { resultText } from '#shared/locales/results.ts'
import { settingLabels } from '#shared/locales/settings.ts'
import type { SweepEntry } from '#shared/records.ts'
import type { SmallTable } from '#shared/small-table.ts'
import { formatNumber } from '#shared/text.ts'

const COLUMNS = [resultText.rank, settingLabels.hidden, settingLabels.activation, resultText.heldOutRmse]

const { sweep } = defineProps<{ sweep: SweepEntry[]; fileName: string }>()

function table(): SmallTable {
  return {
    columns: COLUMNS.map(t),
    rows: sweep.map(({ hidden, activation, heldOutRmse }, i) => [
      i + 1,
      hidden,
      t(activationNames[activation]),
      heldOutRmse,
    ]),
  }
}
</script>

<template>
  <NCard size="small" role="region" :aria-label="t(resultText.sweep)">
    <CardHeading :title="t(resultText.sweep)" :hint="t(resultText.sweepHint)">
      <TableExportMenu :file-name="`${fileName} ${t(resultText.sweep)}`" :table />
    </CardHeading>
    <table class="figures">
      <thead>
        <tr>
          <th v-for="(column, place) in COLUMNS" :key="column.en" :class="{ text: place === 0 }">
            {{ t(column) }}
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="({ hidden, activation, heldOutRmse }, place) in sweep" :key="place">
          <td class="text">{{ place === 0 ? `1 (${t(resultText.chosen)})` : place + 1 }}</td>
          <td>{{ hidden }}</td>
          <td>{{ t(activationNames[activation]) }}</td>
          <td>{{ formatNumber(heldOutRmse) }}</td>
        </tr>
      </tbody>
    </table>
  </NCard>
</template>
