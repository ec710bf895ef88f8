<script setup lang="ts">
import { NInput } from 'naive-ui'
import { shallowRef } from 'vue'

const { values, isList = false } = defineProps<{ label: string; values: number[]; isList?: boolean }>()
/** Undefined for an empty field. Nothing is clamped: a bad value is passed on, to be refused by name. */
const emit = defineEmits<{ change: [values: number[] | undefined] }>()

/** Shown in place of `values` while the user types, and for as long as it is not a number. */
const typed = shallowRef<string>()

function onInput(text: string): void {
  typed.value = text
  // A Chinese input method types full-width digits and marks.
  const plain = text.normalize('NFKC').replaceAll('。', '.').trim()
  const parts = (isList ? plain.split(/[\s,;、]+/) : [plain]).filter(Boolean)
  emit('change', parts.length === 0 ? undefined : parts.map(Number))
}

function onBlur(): void {
  if (!values.some(Number.isNaN)) typed.value = undefined
}
</script>

<template>
  <NInput
    :value="typed ?? values.join(', ')"
    :placeholder="values.join(', ')"
    :input-props="{ 'aria-label': label, inputmode: 'decimal' }"
    @update:value="onInput"
    @blur="onBlur"
  />
</template>
