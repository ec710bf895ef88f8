// Chart.js with only the parts that the app draws with.
import {
  BarController,
  BarElement,
  Chart,
  Filler,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  LogarithmicScale,
  PointElement,
  ScatterController,
  Tooltip,
} from 'chart.js'
import { FONT_FAMILY } from '#renderer/theme.ts'

Chart.register(BarController, LineController, ScatterController, BarElement, LineElement, PointElement)
Chart.register(LinearScale, LogarithmicScale, Filler, Legend, Tooltip)
Chart.defaults.font.family = FONT_FAMILY

export { Chart }
