<script setup lang="ts">
import { NCard } from 'naive-ui'
import CardHeading from '#renderer/components/experiment/CardHeading.vue'
import TableExportMenu from '#renderer/components/TableExportMenu.vue'
import type { Method } from '#shared/settings.ts'
import type { SmallTable } from '#shared/small-table.ts'
import ResultTable from './ResultTable.vue'

const { table } = defineProps<{
  title: string
  hint?: string
  table: SmallTable | null
  methods?: Method[]
}>()

const toSave = (): SmallTable => table ?? { columns: [], rows: [] }
</script>

<template>
  <NCard size="small" role="region" :aria-label="title">
    <CardHeading :title :hint>
      <slot name="actions" />
      <TableExportMenu v-if="table" :file-name="title" :table="toSave" />
    </CardHeading>
    <slot />
    <ResultTable v-if="table" :table :methods />
    <slot name="after" />
  </NCard>
</template>
