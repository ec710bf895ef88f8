// Chart.js with only the parts that the app draws with.
import {
  BarController,
  BarElement,
  Chart,
  Filler,
  Interaction,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  LogarithmicScale,
  PointElement,
  ScatterController,
  Tooltip,
  type InteractionItem,
  type InteractionModeFunction,
  type Plugin,
} from 'chart.js'
import { drawPoint, getRelativePosition } from 'chart.js/helpers'
import { FONT_FAMILY } from '#renderer/theme.ts'
import type { Series } from './figure.ts'

const MARKER_RADIUS = 3

/** A radius for each point would do the same, but makes Chart.js work out every option for every point. */
const sparseMarkers: Plugin = {
  id: 'sparseMarkers',
  afterDatasetDraw(chart, { index, meta }) {
    const { markerGap, backgroundColor } = chart.data.datasets[index] as Series
    if (!markerGap) return
    const { ctx } = chart
    ctx.save()
    Object.assign(ctx, { fillStyle: backgroundColor, strokeStyle: backgroundColor, lineWidth: 1 })
    for (let i = 0; i < meta.data.length; i += markerGap) {
      const point = meta.data[i] as PointElement
      const { pointStyle, rotation } = point.options ?? {}
      if (chart.isPointInArea(point))
        drawPoint(ctx, { pointStyle, rotation, radius: MARKER_RADIUS, borderWidth: 1 }, point.x, point.y)
    }
    ctx.restore()
  },
}

Chart.register(BarController, LineController, ScatterController, BarElement, LineElement, PointElement)
Chart.register(LinearScale, LogarithmicScale, Filler, Legend, Tooltip, sparseMarkers)
Chart.defaults.font.family = FONT_FAMILY

declare module 'chart.js' {
  interface InteractionModeMap {
    nearestLabelled: InteractionModeFunction
  }
}

/** In pixels. */
const TOOLTIP_REACH = 60

/** The built-in `nearest` would give the tooltip to a band's edge or a guide line, which have none. */
Interaction.modes.nearestLabelled = (chart, event) => {
  const { x, y } = getRelativePosition(event, chart)
  let [nearest, least]: [InteractionItem[], number] = [[], TOOLTIP_REACH]
  for (const { index: datasetIndex, label, data } of chart.getSortedVisibleDatasetMetas()) {
    for (const [index, element] of label ? data.entries() : []) {
      const isOnBar = element instanceof BarElement && element.inRange(x, y)
      const distance = isOnBar ? 0 : Math.hypot(element.x - x, element.y - y)
      if (distance < least && (isOnBar || chart.isPointInArea(element)))
        [nearest, least] = [[{ element, datasetIndex, index }], distance]
    }
  }
  return nearest
}

export { Chart }
