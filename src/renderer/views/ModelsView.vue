<script setup lang="ts">
import { Boxes, Import, Search } from '@lucide/vue'
import { NButton, NInput } from 'naive-ui'
import { shallowReactive, shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import { call } from '#renderer/api.ts'
import { t } from '#renderer/appearance.ts'
import EmptyState from '#renderer/components/EmptyState.vue'
import { pathOf } from '#renderer/components/models/describe.ts'
import ModelTable from '#renderer/components/models/ModelTable.vue'
import PageStepper from '#renderer/components/PageStepper.vue'
import PageFrame from '#renderer/components/PageFrame.vue'
import QueryState from '#renderer/components/QueryState.vue'
import { useAction } from '#renderer/composables/use-action.ts'
import { useDroppedFile } from '#renderer/composables/use-dropped-file.ts'
import { openImport } from '#renderer/composables/use-import.ts'
import { useQuery } from '#renderer/composables/use-query.ts'
import type { ChosenFile } from '#shared/contract/files.ts'
import { listText } from '#shared/locales/model-pages.ts'
import { shellText } from '#shared/locales/shell.ts'

const PAGE_SIZE = 10
const SECTIONS = ['ready', 'runs'] as const

const router = useRouter()
const search = shallowRef('')
const offsets = shallowReactive({ ready: 0, runs: 0 })

const lists = useQuery(async () => {
  const [ready, runs] = await Promise.all(
    SECTIONS.map((section) =>
      call('models.list', {
        ready: section === 'ready',
        search: search.value.trim(),
        offset: offsets[section],
        limit: PAGE_SIZE,
      }),
    ),
  )
  return { ready, runs }
})

const importModel = useAction(async (dropped?: ChosenFile) => {
  const file = dropped ?? (await call('dialogs.open', 'model'))
  if (file) await router.push(pathOf(await call('models.import', file)))
})
useDroppedFile((file) => (/\.json$/i.test(file.name) ? importModel.run(file) : openImport(file)))
</script>

<template>
  <PageFrame :title="t(shellText.models)">
    <template #actions>
      <NInput
        v-model:value="search"
        clearable
        style="width: 220px"
        :placeholder="t(shellText.search)"
        :input-props="{ 'aria-label': t(shellText.search) }"
      >
        <template #prefix><Search :size="15" class="muted" /></template>
      </NInput>
      <NButton :loading="importModel.pending" @click="importModel.run()">
        <template #icon><Import /></template>{{ t(listText.import) }}
      </NButton>
    </template>
    <QueryState v-slot="{ value }" :query="lists">
      <template v-if="value.ready.total + value.runs.total === 0">
        <EmptyState v-if="search" :icon="Search" :title="t(listText.noMatch)" />
        <EmptyState v-else :icon="Boxes" :title="t(listText.none)" :hint="t(listText.noneHint)">
          <NButton type="primary" @click="router.push('/train')">{{ t(shellText.train) }}</NButton>
        </EmptyState>
      </template>
      <template v-for="section in SECTIONS" v-else :key="section">
        <section v-if="value[section].total > 0 || (section === 'ready' && !search)">
          <header class="row">
            <div>
              <h2>{{ t(listText[section]) }}</h2>
              <span class="muted">{{
                t(value[section].total ? listText[`${section}Hint`] : listText.noneReady)
              }}</span>
            </div>
            <PageStepper v-model="offsets[section]" :total="value[section].total" :size="PAGE_SIZE" />
          </header>
          <ModelTable
            v-if="value[section].total > 0"
            :models="value[section].models"
            :label="t(listText[section])"
          />
        </section>
      </template>
    </QueryState>
  </PageFrame>
</template>

<style scoped>
header {
  margin: 4px 0 10px;
}
</style>
