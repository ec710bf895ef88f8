<script setup lang="ts">
import { NInput } from 'naive-ui'
import { computed, shallowRef } from 'vue'
import { withPlainDigits } from '#renderer/typed-number.ts'

const { values, isList = false } = defineProps<{ label: string; values: number[]; isList?: boolean }>()
/** Undefined for an empty field. Nothing is clamped: a bad value is passed on, to be refused by name. */
const emit = defineEmits<{ change: [values: number[] | undefined] }>()

const typed = shallowRef('')
const isTyping = shallowRef(false)
/** The user's own text stays while they type, and for as long as it is not a number. */
const shown = computed(() => (isTyping.value || values.some(Number.isNaN) ? typed.value : values.join(', ')))

function onInput(text: string): void {
  typed.value = text
  isTyping.value = true
  const plain = withPlainDigits(text)
  const parts = (isList ? plain.split(/[\s,;、]+/) : [plain]).filter(Boolean)
  emit('change', parts.length === 0 ? undefined : parts.map(Number))
}
</script>

<template>
  <NInput
    :value="shown"
    :placeholder="values.join(', ')"
    :input-props="{ 'aria-label': label, inputmode: 'decimal' }"
    @update:value="onInput"
    @blur="isTyping = false"
  />
</template>
