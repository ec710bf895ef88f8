<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import { useDroppedFile } from '#renderer/composables/use-dropped-file.ts'
import { importRequest, openImport } from '#renderer/composables/use-import.ts'
import { usePastedCells } from '#renderer/composables/use-pasted-cells.ts'

const ImportDialog = defineAsyncComponent(() => import('./ImportDialog.vue'))

useDroppedFile(openImport)
usePastedCells(openImport)
</script>

<template>
  <ImportDialog
    v-if="importRequest"
    :key="importRequest.key"
    :source="importRequest.source"
    :take="importRequest.take"
    @close="importRequest = null"
  />
</template>
