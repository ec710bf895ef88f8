<script setup lang="ts">
import { NCard } from 'naive-ui'
import { computed, shallowRef } from 'vue'
import { language, t } from '#renderer/appearance.ts'
import type { Draw } from '#renderer/charts/figure.ts'
import { forecastChart } from '#renderer/charts/forecast.ts'
import ChartCard from '#renderer/components/ChartCard.vue'
import CardHeading from '#renderer/components/experiment/CardHeading.vue'
import NoticeList from '#renderer/components/import/NoticeList.vue'
import CellGrid from '#renderer/components/table/CellGrid.vue'
import TableExportMenu from '#renderer/components/TableExportMenu.vue'
import { FORECAST_DIGITS, forecastTable } from '#shared/forecast-table.ts'
import { forecastText } from '#shared/locales/forecasting.ts'
import type { Forecast } from '#shared/series.ts'
import type { ModelDetails } from '#shared/stored-models.ts'
import type { Cell } from '#shared/table.ts'
import TargetPicker from './TargetPicker.vue'

const { forecast, model } = defineProps<{ forecast: Forecast; model: ModelDetails }>()

const target = shallowRef(0)
const table = computed(() => forecastTable(forecast, language.value))
// The grid numbers its own rows, which are the steps.
const columns = computed(() =>
  table.value.columns.slice(1).map((name, index) => ({
    name,
    kind: index === 0 && forecast.time !== null ? ('text' as const) : ('number' as const),
  })),
)
const fileName = computed(() => `${model.name} ${t(forecastText.title)}`)
const draw: Draw = (style) => forecastChart(forecast, target.value, model.method, style)

function cell(row: number, column: number): Cell {
  const value = table.value.rows[row][column + 1]
  return typeof value === 'number' ? Number(value.toPrecision(FORECAST_DIGITS)) : value
}
</script>

<template>
  <NoticeList :notices="forecast.notices" />
  <ChartCard
    :title="t(forecastText.title)"
    :hint="forecast.interval ? t(forecastText.approximate(forecast.interval.level)) : undefined"
    :file-name
    :draw
    :height="260"
  >
    <template #actions><TargetPicker v-model="target" :names="forecast.targets" /></template>
  </ChartCard>
  <NCard size="small" role="region" :aria-label="t(forecastText.byStep)">
    <CardHeading :title="t(forecastText.byStep)">
      <TableExportMenu :file-name :table="() => table" />
    </CardHeading>
    <CellGrid
      style="height: 260px; margin-top: 8px"
      :label="t(forecastText.byStep)"
      :rows="table.rows.length"
      :columns
      :cell
    />
  </NCard>
</template>
