<script setup lang="ts">
defineProps<{ figures: [label: string, value: string][] }>()
</script>

<template>
  <dl>
    <div v-for="[label, value] in figures" :key="label">
      <dt class="muted">{{ label }}</dt>
      <dd class="cut" :title="value">{{ value }}</dd>
    </div>
  </dl>
</template>

<style scoped>
dl {
  display: flex;
  flex-wrap: wrap;
  gap: 4px 28px;
  margin: 0;
}

dt {
  font-size: 12.5px;
}

dd {
  max-width: 180px;
  margin: 0;
  font-size: 17px;
  font-weight: 600;
  line-height: 1.3;
}
</style>
