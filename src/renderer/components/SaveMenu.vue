<script setup lang="ts" generic="Format extends string">
import { NDropdown } from 'naive-ui'
import { computed } from 'vue'
import { t } from '#renderer/appearance.ts'
import type { Text } from '#shared/text.ts'

const { formats } = defineProps<{ formats: Record<Format, Text> }>()
defineEmits<{ choose: [format: Format] }>()

const options = computed((): { key: string; label: string }[] =>
  Object.entries(formats as Record<string, Text>).map(([key, text]) => ({ key, label: t(text) })),
)
</script>

<template>
  <NDropdown trigger="click" placement="bottom-end" :options="options" @select="$emit('choose', $event)">
    <slot />
  </NDropdown>
</template>
