<script setup lang="ts">
import { NInputNumber, NSelect } from 'naive-ui'
import { computed, shallowRef } from 'vue'
import { t } from '#renderer/appearance.ts'
import { choiceLabels, formatLabels, valueLabels } from '#shared/locales/importing.ts'
import type { Decisions, ReadOptions } from '#shared/reading.ts'
import { formatCount, type Text } from '#shared/text.ts'

const { decisions, options } = defineProps<{ decisions: Decisions; options: ReadOptions }>()
const emit = defineEmits<{ choose: [changes: ReadOptions] }>()

type Menu = 'sheet' | keyof typeof valueLabels

const current = computed(() => ({ ...decisions, ...options }))
const isMat = computed(() => decisions.format.startsWith('mat'))

const menus = computed((): Menu[] => {
  if (isMat.value) return ['samplesIn']
  const ifDecided = (['decimal', 'dateOrder'] as const).filter((name) => current.value[name] !== undefined)
  if (decisions.format === 'text')
    return [...new Set(['encoding', 'delimiter', 'decimal', ...ifDecided] as const)]
  return decisions.sheets ? ['sheet', ...ifDecided] : ifDecided
})

function entriesOf(menu: Menu): { value: string; label: string }[] {
  if (menu === 'sheet') return decisions.sheets?.map((value) => ({ value, label: value })) ?? []
  return Object.entries<Text>(valueLabels[menu]).map(([value, text]) => ({ value, label: t(text) }))
}

const variables = computed(() =>
  decisions.allVariables?.map(({ name, rows, columns }) => ({
    value: name,
    label: `${name} (${formatCount(rows)} × ${formatCount(columns)})`,
  })),
)

const typedCode = shallowRef('')

/** A code counts even if the user leaves the field without pressing Enter. */
function keepTypedCode(): void {
  const code = typedCode.value.trim()
  typedCode.value = ''
  if (code !== '') emit('choose', { missing: [...new Set([...(options.missing ?? []), code])] })
}
</script>

<template>
  <div class="choices">
    <div class="choice">
      <span>{{ t(choiceLabels.format) }}</span>
      <div class="format">{{ t(formatLabels[decisions.format]) }}</div>
    </div>
    <div v-if="variables" class="choice wide" role="group" :aria-label="t(choiceLabels.variables)">
      <span>{{ t(choiceLabels.variables) }}</span>
      <NSelect
        multiple
        size="small"
        :value="current.variables ?? []"
        :options="variables"
        :placeholder="t(choiceLabels.undecided)"
        @update:value="emit('choose', { variables: [...$event] })"
      />
    </div>
    <div v-for="menu in menus" :key="menu" class="choice" role="group" :aria-label="t(choiceLabels[menu])">
      <span>{{ t(choiceLabels[menu]) }}</span>
      <NSelect
        size="small"
        :value="current[menu] ?? null"
        :options="entriesOf(menu)"
        :consistent-menu-width="false"
        :placeholder="t(choiceLabels.undecided)"
        @update:value="emit('choose', { [menu]: $event })"
      />
    </div>
    <label v-if="!isMat" class="choice">
      <span>{{ t(choiceLabels.headerRow) }}</span>
      <NInputNumber
        size="small"
        :value="current.headerRow ?? null"
        :min="0"
        :precision="0"
        :update-value-on-input="false"
        :placeholder="t(choiceLabels.undecided)"
        @update:value="emit('choose', { headerRow: $event ?? undefined })"
      />
    </label>
    <div class="choice" role="group" :aria-label="t(choiceLabels.missing)">
      <span>{{ t(choiceLabels.missing) }}</span>
      <NSelect
        multiple
        filterable
        tag
        size="small"
        :show="false"
        :show-arrow="false"
        :value="options.missing ?? []"
        @search="typedCode = $event"
        @blur="keepTypedCode"
        :placeholder="t(choiceLabels.missingExample)"
        @update:value="((typedCode = ''), emit('choose', { missing: [...$event] }))"
      />
    </div>
    <slot />
  </div>
</template>

<style scoped>
.choices {
  display: flex;
  flex-wrap: wrap;
  align-items: end;
  gap: 8px 10px;
}

.choice {
  display: grid;
  flex: 1 1 108px;
  grid-template-columns: minmax(0, 1fr);
  gap: 2px;
  max-width: 170px;
}

.choice:first-child {
  flex: none;
  margin-right: 6px;
}

.wide {
  flex: 4 1 300px;
  max-width: 560px;
}

span {
  color: var(--muted);
  font-size: 12px;
  white-space: nowrap;
}

.format {
  line-height: 28px;
}
</style>
