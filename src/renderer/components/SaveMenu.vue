<script setup lang="ts" generic="Format extends string">
import { NDropdown } from 'naive-ui'
import { computed } from 'vue'
import { t } from '#renderer/appearance.ts'
import type { Text } from '#shared/text.ts'

const { formats } = defineProps<{ formats: Record<Format, Text> }>()
const emit = defineEmits<{ choose: [format: Format] }>()

const options = computed((): { key: string; label: string }[] =>
  Object.entries(formats as Record<string, Text>).map(([key, text]) => ({ key, label: t(text) })),
)
const choose = (key: string): void => emit('choose', key as Format)
</script>

<template>
  <NDropdown trigger="click" placement="bottom-end" :options="options" @select="choose">
    <slot />
  </NDropdown>
</template>
