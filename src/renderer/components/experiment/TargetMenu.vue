<script setup lang="ts">
import { NSelect } from 'naive-ui'
import { t } from '#renderer/appearance.ts'
import { settingLabels } from '#shared/locales/settings.ts'

defineProps<{ targets: string[] }>()
const target = defineModel<string>({ required: true })
</script>

<template>
  <div v-if="targets.length > 1" class="row" role="group" :aria-label="t(settingLabels.targets)">
    <span class="muted">{{ t(settingLabels.targets) }}</span>
    <NSelect
      v-model:value="target"
      style="width: 260px"
      filterable
      :options="targets.map((name) => ({ value: name, label: name }))"
    />
  </div>
</template>
