<script setup lang="ts" generic="Item">
import { computed, shallowRef, watch } from 'vue'
import PageStepper from '../PageStepper.vue'

const { items, size } = defineProps<{ items: Item[]; size: number }>()
defineSlots<{ default(props: { page: Item[] }): unknown }>()

const start = shallowRef(0)
const page = computed(() => items.slice(start.value, start.value + size))
watch(
  () => items.length,
  () => (start.value = 0),
)
</script>

<template>
  <slot :page="page" />
  <PageStepper v-model="start" :total="items.length" :size="size" />
</template>
