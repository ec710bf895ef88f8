<script setup lang="ts">
import { NSelect } from 'naive-ui'
import { t } from '#renderer/appearance.ts'
import type { TargetComparison } from '#shared/comparison/records.ts'
import { settingLabels } from '#shared/locales/settings.ts'

defineProps<{ targets: TargetComparison[] }>()
const place = defineModel<number>({ required: true })
</script>

<template>
  <label v-if="targets.length > 1" class="row muted">
    {{ t(settingLabels.targets) }}
    <NSelect
      v-model:value="place"
      size="small"
      :consistent-menu-width="false"
      :options="targets.map(({ target }, value) => ({ label: target, value }))"
    />
  </label>
</template>

<style scoped>
.n-select {
  width: 160px;
}
</style>
