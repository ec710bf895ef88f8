import { convergenceChart } from './convergence.ts'
import { Chart } from './library.ts'

/** Chart.js takes several times as long over its first chart, so that one is drawn unseen, ahead of time. */
export function rehearseChart(): void {
  const curve = { evaluations: Float64Array.of(1, 2), fitness: Float64Array.of(1, 1e-3) }
  const figure = convergenceChart([{ label: 'GWO-ELM', method: 'gwo', curves: [curve] }], {
    theme: 'light',
    language: 'en',
  })
  new Chart(document.createElement('canvas'), {
    ...figure,
    options: { ...figure.options, responsive: false },
  }).destroy()
}
