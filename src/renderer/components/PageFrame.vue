<script setup lang="ts">
import { ChevronLeft } from '@lucide/vue'
import { RouterLink } from 'vue-router'

defineProps<{
  title: string
  subtitle?: string
  /** The page above this one. */
  parent?: { path: string; label: string }
}>()
</script>

<template>
  <div class="page stack">
    <header>
      <div class="heading">
        <RouterLink v-if="parent" :to="parent.path"><ChevronLeft :size="14" />{{ parent.label }}</RouterLink>
        <h1 :title="title">{{ title }}</h1>
      </div>
      <div class="row"><slot name="actions" /></div>
      <div v-if="subtitle" class="muted subtitle">{{ subtitle }}</div>
    </header>
    <slot />
  </div>
</template>

<style scoped>
.page {
  max-width: 1500px;
  min-height: 100%;
  margin: 0 auto;
  padding: 20px 24px 24px;
}

header {
  display: flex;
  flex-wrap: wrap;
  align-items: end;
  gap: 2px 16px;
}

.subtitle {
  flex-basis: 100%;
  overflow-wrap: anywhere;
}

.heading {
  flex: 1 1 260px;
  min-width: 0;
}

.heading a {
  display: inline-flex;
  align-items: center;
  margin-left: -4px;
  font-size: 13px;
}

h1 {
  margin: 0;
  overflow: hidden;
  font-size: 22px;
  font-weight: 600;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
