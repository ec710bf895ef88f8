<script setup lang="ts">
import { computed } from 'vue'
import { t } from '#renderer/appearance.ts'
import MethodName from '#renderer/components/MethodName.vue'
import { settingLabels } from '#shared/locales/settings.ts'
import { formText, methodHints } from '#shared/locales/train-form.ts'
import { METHODS, RIVALS, type Method } from '#shared/settings.ts'
import FormSection from './FormSection.vue'
import type { TrainForm } from './train-form.ts'

const { form } = defineProps<{ form: TrainForm }>()

const isRival = (method: Method): boolean => RIVALS.some((rival) => rival === method)
const isChosen = (method: Method): boolean => form.settings.methods.includes(method)

const ownMethods = computed(() =>
  METHODS.filter(
    (method) =>
      !isRival(method) && (method !== 'persistence' || form.settings.lags !== null || isChosen(method)),
  ),
)
const hasAllRivals = computed(() => RIVALS.every(isChosen))

function choose(changed: readonly Method[], isOn: boolean): void {
  form.change({ methods: METHODS.filter((method) => (changed.includes(method) ? isOn : isChosen(method))) })
}
</script>

<template>
  <FormSection :title="t(settingLabels.methods)">
    <template v-for="(methods, index) in [ownMethods, RIVALS]" :key="index">
      <label v-if="methods === RIVALS" class="row rivals">
        <input
          type="checkbox"
          :checked="hasAllRivals"
          :indeterminate="!hasAllRivals && RIVALS.some(isChosen)"
          @change="choose(RIVALS, !hasAllRivals)"
        />
        <b>{{ t(formText.rivals) }}</b>
        <small class="muted">{{ t(formText.rivalsHint) }}</small>
      </label>
      <div class="methods">
        <label v-for="method in methods" :key="method" class="choice" :class="{ chosen: isChosen(method) }">
          <input type="checkbox" :checked="isChosen(method)" @change="choose([method], !isChosen(method))" />
          <MethodName :method />
          <small class="muted">{{ t(methodHints[method]) }}</small>
        </label>
      </div>
    </template>
  </FormSection>
</template>

<style scoped>
.methods {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(150px, 1fr));
  gap: 8px;
}

.rivals + .methods {
  grid-template-columns: repeat(3, minmax(0, 1fr));
  margin-top: -4px;
}

label {
  cursor: pointer;
}

.choice {
  display: grid;
  grid-template-columns: 1fr auto;
  align-content: start;
  align-items: center;
  padding: 6px 10px;
  border: 1px solid var(--border);
  border-radius: 6px;
}

.choice input {
  grid-area: 1 / 2;
}

.choice small {
  grid-column: 1 / -1;
  line-height: 1.4;
}

.chosen {
  border-color: var(--accent);
  background: color-mix(in srgb, var(--accentSoft) 45%, transparent);
}

b {
  font-size: 13px;
  font-weight: 600;
}

small {
  font-size: 12.5px;
}
</style>
