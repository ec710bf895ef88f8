<script setup lang="ts">
import { useRouter } from 'vue-router'
import { call } from '#renderer/api.ts'
import { t } from '#renderer/appearance.ts'
import { useAction } from '#renderer/composables/use-action.ts'
import { datasetText, sampleText } from '#shared/locales/datasets.ts'
import { SAMPLES, type SampleName } from '#shared/samples.ts'

const router = useRouter()

const open = useAction(async (sample: SampleName) => {
  const { id, reused } = await call('datasets.addSample', sample)
  if (!reused) await call('datasets.annotate', { id, name: t(sampleText[sample].name) })
  await router.push(`/datasets/${id}`)
})
</script>

<template>
  <section>
    <h2>{{ t(datasetText.samples) }}</h2>
    <div class="cards">
      <button v-for="sample in SAMPLES" :key="sample" :disabled="open.pending" @click="open.run(sample)">
        <b>{{ t(sampleText[sample].name) }}</b>
        <span class="muted">{{ t(sampleText[sample].about) }}</span>
      </button>
    </div>
  </section>
</template>

<style scoped>
h2 {
  margin-bottom: 8px;
  font-size: 14px;
}

.cards {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(190px, 1fr));
  gap: 12px;
}

button {
  display: grid;
  align-content: start;
  padding: 10px 14px;
  border: 1px solid var(--border);
  border-radius: 10px;
  background: var(--surface);
  color: inherit;
  font: inherit;
  text-align: left;
  cursor: pointer;
}

button:hover {
  border-color: var(--accent);
}

b {
  font-weight: 600;
}

span {
  font-size: 13px;
}
</style>
