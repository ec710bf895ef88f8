<script setup lang="ts">
import { t } from '#renderer/appearance.ts'
import PageFrame from '#renderer/components/PageFrame.vue'
import { shellText } from '#shared/locales/shell.ts'
</script>

<template>
  <PageFrame :title="t(shellText.models)" />
</template>
