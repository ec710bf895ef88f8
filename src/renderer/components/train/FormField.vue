<script setup lang="ts">
defineProps<{ label: string; hint?: string; /** Draws the eye to the hint. */ notable?: boolean }>()
</script>

<template>
  <div class="field" role="group" :aria-label="label">
    <span class="label">{{ label }}</span>
    <slot />
    <small v-if="hint" :class="notable ? 'notable' : 'muted'">{{ hint }}</small>
  </div>
</template>

<style scoped>
.field {
  display: flex;
  flex-direction: column;
  gap: 3px;
  min-width: 0;
}

.label {
  font-size: 13px;
  font-weight: 600;
}

small {
  font-size: 12.5px;
}

.notable {
  color: var(--accent);
}
</style>
