<script setup lang="ts">
import { NSelect } from 'naive-ui'
import { t } from '#renderer/appearance.ts'
import { modelText } from '#shared/locales/model-pages.ts'

defineProps<{ names: string[] }>()
const index = defineModel<number>({ required: true })
</script>

<template>
  <NSelect
    v-if="names.length > 1"
    v-model:value="index"
    size="small"
    style="width: 200px"
    :consistent-menu-width="false"
    :aria-label="t(modelText.target)"
    :options="names.map((label, value) => ({ label, value }))"
  />
</template>
