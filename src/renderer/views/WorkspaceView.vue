<script setup lang="ts">
import { NAlert, NButton, NCard } from 'naive-ui'
import { call } from '#renderer/api.ts'
import { say, t } from '#renderer/appearance.ts'
import PageFrame from '#renderer/components/PageFrame.vue'
import QueryState from '#renderer/components/QueryState.vue'
import { useAction, useSave } from '#renderer/composables/use-action.ts'
import { useQuery } from '#renderer/composables/use-query.ts'
import { BACKUP_EXTENSION } from '#shared/contract/workspace.ts'
import { shellText } from '#shared/locales/shell.ts'
import { workspaceText as text } from '#shared/locales/workspace.ts'

const folders = useQuery(() => call('workspaces.list'), { live: false })
const bytes = useQuery(() => call('workspace.bytes'))
const switchTo = useAction((place?: number) => call('workspaces.switch', place))
const restore = useAction(() => call('workspaces.restore'))
const save = useSave()

function backUp(): void {
  const today = Temporal.Now.plainDateISO().toString()
  void save.run(`gwo-elm-${today}`, BACKUP_EXTENSION, (file) => call('workspace.backUp', file))
}
</script>

<template>
  <PageFrame :title="t(shellText.workspace)" :subtitle="t(text.subtitle)">
    <QueryState v-slot="{ value: { current, others } }" :query="folders">
      <NCard :title="t(text.current)">
        <div class="stack">
          <div>
            <div class="path">{{ current }}</div>
            <div v-if="bytes.value !== undefined" class="muted">
              {{ t(text.size((bytes.value / 1e6).toFixed(1))) }}
            </div>
          </div>
          <NAlert v-if="bytes.failure" type="error">{{ say(bytes.failure) }}</NAlert>
          <div class="row">
            <NButton @click="call('workspaces.showFolder')">{{ t(text.showFolder) }}</NButton>
            <NButton @click="switchTo.run()">{{ t(text.switchTo) }}</NButton>
          </div>
        </div>
      </NCard>
      <NCard :title="t(text.backups)">
        <div class="stack">
          <div class="muted">{{ t(text.backupHint) }}</div>
          <div class="row">
            <NButton type="primary" :loading="save.pending" @click="backUp">{{ t(text.backUp) }}</NButton>
            <NButton :loading="restore.pending" @click="restore.run">{{ t(text.restore) }}</NButton>
          </div>
        </div>
      </NCard>
      <NCard v-if="others.length > 0" :title="t(text.recent)">
        <p v-for="(folder, place) in others" :key="folder">
          <NButton text type="primary" @click="switchTo.run(place)">{{ folder }}</NButton>
        </p>
      </NCard>
    </QueryState>
  </PageFrame>
</template>

<style scoped>
.path {
  font-weight: 500;
  overflow-wrap: anywhere;
}

p {
  margin: 0 0 8px;
}
</style>
