<script setup lang="ts">
import { ChartColumn, PackageCheck, Play } from '@lucide/vue'
import { t } from '#renderer/appearance.ts'
import { welcomeText } from '#shared/locales/train-form.ts'
import icon from '../../../../resources/icon.svg'

const ICONS = { train: Play, compare: ChartColumn, use: PackageCheck }
</script>

<template>
  <div class="welcome">
    <img :src="icon" alt="" />
    <h1>{{ t(welcomeText.title) }}</h1>
    <p class="about">{{ t(welcomeText.about) }}</p>
    <div class="row"><slot /></div>
    <p class="muted hint">{{ t(welcomeText.demoHint) }}</p>
    <ol>
      <li v-for="(step, name) in welcomeText.steps" :key="name">
        <h2><component :is="ICONS[name]" :size="18" />{{ t(step.title) }}</h2>
        <span class="muted">{{ t(step.text) }}</span>
      </li>
    </ol>
  </div>
</template>

<style scoped>
.welcome {
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  gap: 14px;
  min-height: 100%;
  padding: 32px 40px;
  text-align: center;
}

img {
  width: 68px;
}

h1 {
  margin: 0;
  font-size: 28px;
  font-weight: 600;
}

p {
  max-width: 580px;
  margin: 0;
  text-wrap: balance;
}

.about {
  margin-bottom: 10px;
  font-size: 16px;
}

.hint {
  font-size: 13px;
}

ol {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  gap: 14px;
  max-width: 780px;
  margin: 28px 0 0;
  padding: 0;
  list-style: none;
  text-align: left;
}

li {
  padding: 14px 16px;
  border: 1px solid var(--border);
  border-radius: 10px;
  background: var(--surface);
}

h2 {
  display: flex;
  align-items: center;
  gap: 8px;
  margin-bottom: 4px;
  font-size: 15px;
}

h2 svg {
  color: var(--accent);
}
</style>
