<script setup lang="ts">
import { X } from '@lucide/vue'
import { useMessage } from 'naive-ui'
import { h } from 'vue'
import { RouterLink, useRoute } from 'vue-router'
import { call } from '#renderer/api.ts'
import { t } from '#renderer/appearance.ts'
import { useAction } from '#renderer/composables/use-action.ts'
import { useEvent } from '#renderer/composables/use-event.ts'
import { useTraining } from '#renderer/composables/use-training.ts'
import { trainingText } from '#shared/locales/training.ts'

const SHOWN = 3

const training = useTraining()
const route = useRoute()
const message = useMessage()
const cancel = useAction((id: number) => call('experiments.cancel', id))
const pathOf = (id: number): string => `/runs/experiment/${id}`

// Tells the user who has moved on to another page. Those that the Train page starts are about to be shown.
const lasting = new Set<number>()
useEvent('training', ({ experiment, secondsLeft }) => secondsLeft !== null && lasting.add(experiment))
useEvent('trainingEnded', async ({ experiment: id, status }) => {
  const isNews = lasting.delete(id) || status === 'failed'
  if (!isNews || status === 'cancelled' || route.path === pathOf(id)) return
  const { name } = await call('experiments.get', id)
  const [tell, words] =
    status === 'done' ? [message.success, trainingText.finished] : [message.error, trainingText.failed]
  tell(() => h(RouterLink, { to: pathOf(id) }, () => t(words(name))), {
    duration: 8000,
    keepAliveOnHover: true,
  })
})
</script>

<template>
  <section v-if="training.length > 0" :aria-label="t(trainingText.training)">
    <div v-for="each in training.slice(0, SHOWN)" :key="each.id" class="entry">
      <RouterLink :to="pathOf(each.id)" :title="each.name" class="cut">{{ each.name }}</RouterLink>
      <button
        v-if="each.isHere"
        class="icon-button"
        :aria-label="t(trainingText.cancelNamed(each.name))"
        :title="t(trainingText.cancelNamed(each.name))"
        @click="cancel.run(each.id)"
      >
        <X :size="14" />
      </button>
      <progress :value="each.fraction" :aria-label="each.name" />
      <small class="muted">{{ t(each.standing) }}</small>
    </div>
    <small v-if="training.length > SHOWN" class="muted">{{
      t(trainingText.moreQueued(training.length - SHOWN))
    }}</small>
  </section>
</template>

<style scoped>
/* Fades in late, so that a quick experiment shows no flicker. */
section {
  display: grid;
  gap: 10px;
  padding: 8px 10px;
  border-radius: 8px;
  background: var(--page);
  animation: appear 0.2s 0.3s both;
}

@keyframes appear {
  from {
    opacity: 0;
  }
}

.entry {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  gap: 3px 0;
  font-size: 13px;
}

.entry a {
  color: var(--text);
}

.entry progress,
.entry small {
  grid-column: 1 / -1;
}
</style>
