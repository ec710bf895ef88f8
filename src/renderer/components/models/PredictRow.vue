<script setup lang="ts">
import { refDebounced } from '@vueuse/core'
import { NButton, NCard, NInput, NSelect } from 'naive-ui'
import { computed, shallowRef } from 'vue'
import { call } from '#renderer/api.ts'
import { language, t } from '#renderer/appearance.ts'
import QueryState from '#renderer/components/QueryState.vue'
import { useQuery } from '#renderer/composables/use-query.ts'
import { withPlainDigits } from '#renderer/typed-number.ts'
import { modelText, predictingText } from '#shared/locales/model-pages.ts'
import { describeFlags } from '#shared/locales/prediction.ts'
import type { ModelInput } from '#shared/model.ts'
import type { ModelDetails } from '#shared/stored-models.ts'
import type { Cell } from '#shared/table.ts'
import { figuresOf, rangeOf } from './describe.ts'
import FlagNote from './FlagNote.vue'
import PageStepper from '../PageStepper.vue'

const PAGE_SIZE = 30
const TYPING_PAUSE_MS = 80

const { model, level } = defineProps<{ model: ModelDetails; level: number }>()

/** Rounded, unless that would move it out of a narrow range. */
function typicalText(input: ModelInput): string | null {
  if (input.kind === 'category') return input.levels[0]
  const rounded = Number(input.fill.toPrecision(6))
  return String(rounded >= input.min && rounded <= input.max ? rounded : input.fill)
}

const typical = model.inputs.map(typicalText)
const typed = shallowRef(typical)
const offset = shallowRef(0)

const cells = computed(() =>
  typed.value.map((text, index): Cell => {
    if (!text?.trim()) return null
    return model.inputs[index].kind === 'number' ? Number(withPlainDigits(text)) : text
  }),
)
const isWrong = (cell: Cell): boolean => typeof cell === 'number' && !Number.isFinite(cell)

// Each question that overtakes another would start a job of its own.
const asked = refDebounced(cells, TYPING_PAUSE_MS)
const prediction = useQuery(
  async () =>
    asked.value.some(isWrong)
      ? null
      : call('models.predictRow', { model: model.stored, cells: [...asked.value], level }),
  { live: false },
)

const fields = computed(() =>
  model.inputs
    .slice(offset.value, offset.value + PAGE_SIZE)
    .map((input, place) => ({ input, index: offset.value + place })),
)
</script>

<template>
  <div class="layout">
    <NCard size="small">
      <form @submit.prevent>
        <label v-for="{ input, index } in fields" :key="index">
          <span class="cut" :title="input.name">{{ input.name }}</span>
          <NInput
            v-if="input.kind === 'number'"
            :value="typed[index]"
            :status="isWrong(cells[index]) ? 'error' : undefined"
            :placeholder="t(modelText.missing)"
            :input-props="{ inputmode: 'decimal', 'aria-label': input.name }"
            @update:value="typed = typed.with(index, $event)"
          />
          <NSelect
            v-else
            filterable
            clearable
            :value="typed[index]"
            :options="input.levels.flatMap((label) => (label === null ? [] : { label, value: label }))"
            :placeholder="t(modelText.missing)"
            :input-props="{ 'aria-label': input.name }"
            @update:value="typed = typed.with(index, $event)"
          />
          <small v-if="input.kind === 'number'" class="muted cut">
            {{ isWrong(cells[index]) ? t(predictingText.notANumber) : rangeOf(input) }}
          </small>
        </label>
      </form>
      <div class="row">
        <NButton size="small" :disabled="typed === typical" @click="typed = typical">{{
          t(predictingText.reset)
        }}</NButton>
        <PageStepper v-model="offset" :total="model.inputs.length" :size="PAGE_SIZE" />
      </div>
    </NCard>
    <NCard size="small" class="answer" aria-live="polite">
      <QueryState v-slot="{ value }" :query="prediction">
        <div v-if="value" class="stack">
          <div v-for="(name, target) in value.targets" :key="name">
            <div class="muted">{{ name }}</div>
            <output>{{
              figuresOf(value.predicted[target][0], value.interval?.halfWidths[target]).value
            }}</output>
            <div v-if="value.interval">
              <span class="muted interval">{{ t(predictingText.interval(value.interval.level)) }}</span>
              {{ figuresOf(value.predicted[target][0], value.interval.halfWidths[target]).interval }}
            </div>
          </div>
          <FlagNote v-if="value.flags.counts.any > 0">
            {{ t(predictingText.distrust) }}<br />{{
              describeFlags(value.flags.distinct[value.flags.codes[0]], language)
            }}
          </FlagNote>
          <span v-for="notice in value.notices" :key="notice.code" class="muted">{{ t(notice) }}</span>
        </div>
        <span v-else class="muted">{{ t(predictingText.mendFields) }}</span>
      </QueryState>
    </NCard>
  </div>
</template>

<style scoped>
.layout {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 290px;
  align-items: start;
  gap: 16px;
}

form {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(150px, 1fr));
  gap: 10px 16px;
  margin-bottom: 12px;
}

label > :is(span, small) {
  display: block;
  margin: 2px 0;
}

.answer {
  position: sticky;
  top: 16px;
  overflow-wrap: anywhere;
}

output {
  font-size: 30px;
  font-weight: 600;
  line-height: 1.3;
}

.interval {
  margin-right: 4px;
}
</style>
