<script setup lang="ts">
import { Copy, Download, ZoomIn, ZoomOut } from '@lucide/vue'
import zoomPlugin, { type ZoomPluginOptions } from 'chartjs-plugin-zoom'
import { NButton, NCard, useMessage } from 'naive-ui'
import {
  computed,
  onBeforeUnmount,
  onWatcherCleanup,
  shallowRef,
  useTemplateRef,
  watch,
  watchPostEffect,
} from 'vue'
import { call } from '#renderer/api.ts'
import { isDark, language, t } from '#renderer/appearance.ts'
import type { Draw, Figure } from '#renderer/charts/figure.ts'
import { Chart } from '#renderer/charts/library.ts'
import type { ChartStyle } from '#renderer/charts/style.ts'
import { useAction, useSave } from '#renderer/composables/use-action.ts'
import { chartText } from '#shared/locales/charts.ts'
import SaveMenu from './SaveMenu.vue'

const {
  title,
  draw,
  fileName,
  height = 300,
} = defineProps<{
  title: string
  /** One line under the title that says how to read the chart. */
  hint?: string
  /** Drawn again whenever reactive data that it reads changes. */
  draw: Draw
  /** Without an extension. By default, the title. */
  fileName?: string
  height?: number
}>()

const canvas = useTemplateRef('canvas')
const zoom = shallowRef<ChartStyle['zoom']>()
const message = useMessage()
const save = useSave()
let chart: Chart | undefined

function keepZoom(): void {
  const axes = Object.entries(chart?.scales ?? {})
  zoom.value = Object.fromEntries(axes.map(([id, { min, max }]) => [id, { min, max }]))
}

function zoomIn(): void {
  chart?.zoom(1.4, 'none')
  keepZoom()
}

const zoomOptions: ZoomPluginOptions = {
  zoom: {
    drag: { enabled: true, threshold: 12, backgroundColor: 'rgba(116,173,247,0.25)' },
    wheel: { enabled: true, modifierKey: 'ctrl' },
    onZoomComplete: keepZoom,
  },
  pan: { enabled: true, modifierKey: 'shift', onPanComplete: keepZoom },
}

const drawn = computed(() =>
  draw({ theme: isDark.value ? 'dark' : 'light', language: language.value, zoom: zoom.value }),
)

// A zoom into one quantity means nothing for the next.
watch(
  () => drawn.value.quantities,
  () => (zoom.value = undefined),
)

watchPostEffect(() => {
  const [element, figure] = [canvas.value, drawn.value]
  // In a task of its own, so that a page of charts does not block the window for all of them at once.
  const timer = setTimeout(() => element && show(element, figure))
  onWatcherCleanup(() => clearTimeout(timer))
})
onBeforeUnmount(() => chart?.destroy())

function show(element: HTMLCanvasElement, figure: Figure): void {
  const options = { ...figure.options, plugins: { ...figure.options?.plugins, zoom: zoomOptions } }
  const plugins = [zoomPlugin, ...(figure.plugins ?? [])]
  if (chart) Object.assign(chart, { data: withHidden(figure).data, options }).update()
  else chart = new Chart(element, { ...figure, options, plugins } as Figure) as Chart
}

/** Series that the user has switched off in the legend stay off. */
function withHidden(figure: Figure): Figure {
  const hidden = chart?.data.datasets.filter((_, index) => !chart?.isDatasetVisible(index)) ?? []
  const labels = new Set(hidden.map(({ label }) => label).filter(Boolean))
  const datasets = figure.data.datasets.map((series) => ({
    ...series,
    hidden: labels.has('follows' in series ? String(series.follows) : series.label),
  }))
  return { ...figure, data: { datasets } }
}

function onPaper(): Figure {
  const figure = withHidden(draw({ theme: 'light', language: language.value, zoom: zoom.value }))
  return { ...figure, data: { datasets: figure.data.datasets.filter(({ hidden }) => !hidden) } }
}

async function image(format: 'svg' | 'png'): Promise<Uint8Array<ArrayBuffer>> {
  const { toPng, toSvg } = await import('#renderer/charts/images.ts')
  return format === 'png' ? toPng(onPaper()) : new TextEncoder().encode(toSvg(onPaper()))
}

const copy = useAction(async () => {
  await call('clipboard.writeImage', await image('png'))
  message.success(t(chartText.copied))
})

function saveAs(format: keyof typeof chartText.formats): void {
  void save.run(fileName ?? title, format, async (file) =>
    format === 'csv'
      ? call('tables.save', { file, format, table: onPaper().table() })
      : call('files.write', { file, bytes: await image(format) }),
  )
}
</script>

<template>
  <NCard size="small" class="chart-card" role="figure" :aria-label="title">
    <header>
      <h2 :title="title">{{ title }}</h2>
      <slot name="actions" />
      <NButton v-if="zoom" quaternary size="small" @click="zoom = undefined">
        <template #icon><ZoomOut :size="16" /></template>{{ t(chartText.resetZoom) }}
      </NButton>
      <NButton
        quaternary
        circle
        size="small"
        :title="t(chartText.zoomHint)"
        :aria-label="t(chartText.zoomIn)"
        @click="zoomIn"
      >
        <ZoomIn :size="16" />
      </NButton>
      <NButton
        quaternary
        circle
        size="small"
        :title="t(chartText.copy)"
        :aria-label="t(chartText.copy)"
        @click="copy.run"
      >
        <Copy :size="16" />
      </NButton>
      <SaveMenu :formats="chartText.formats" @choose="saveAs">
        <NButton quaternary circle size="small" :title="t(chartText.save)" :aria-label="t(chartText.save)">
          <Download :size="16" />
        </NButton>
      </SaveMenu>
    </header>
    <p v-if="hint" class="muted">{{ hint }}</p>
    <div class="plot" :style="{ height: `${height}px` }">
      <canvas ref="canvas" role="img" :aria-label="title" @dblclick="zoom = undefined" />
    </div>
  </NCard>
</template>

<style scoped>
.chart-card {
  min-width: 0;
}

header {
  display: flex;
  align-items: center;
  gap: 2px;
}

h2 {
  flex: 1;
  overflow: hidden;
  font-size: 15px;
  text-overflow: ellipsis;
  white-space: nowrap;
}

p {
  margin: 0;
  font-size: 12.5px;
}

.plot {
  position: relative;
  margin-top: 8px;
}

/* Out of the flow, so that the card can shrink below the canvas's last width. */
canvas {
  position: absolute;
}
</style>
