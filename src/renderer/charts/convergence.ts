import { quantile } from '#shared/descriptive.ts'
import { chartText } from '#shared/locales/charts.ts'
import type { Curve } from '#shared/records.ts'
import type { Method } from '#shared/settings.ts'
import { kindFor } from './axes.ts'
import { band, figure, line, type Figure } from './figure.ts'
import { methodLook, type ChartStyle } from './style.ts'
import { thinLine, type Point } from './thin.ts'

/** One curve is drawn as it is; several, as their median and quartiles. */
export interface CurveGroup {
  label: string
  method: Method
  /** See `methodLook`. */
  variant?: number
  curves: Curve[]
}

interface ConvergenceOptions {
  /** With a ridge, the fitness is a penalised loss, and is labelled so. */
  penalised?: boolean
  crossValidated?: boolean
  /** Holds the x axis still while live curves grow. */
  budget?: number
}

export type CurveSummary = Record<'evaluations' | 'lower' | 'median' | 'upper', number[]>

const BAND_POINTS = 400

/** At each count of evaluations, a run stands at its latest fitness. The summary starts when all runs have one. */
export function summariseCurves(curves: Curve[]): CurveSummary {
  const start = curves.reduce((latest, curve) => Math.max(latest, curve.evaluations[0]), 0)
  const counts = new Set<number>()
  for (const curve of curves) for (const count of curve.evaluations) if (count >= start) counts.add(count)
  const gap = curves.length === 1 ? 1 : Math.ceil(counts.size / BAND_POINTS)
  const evaluations = [...counts]
    .sort((a, b) => a - b)
    .filter((_, i) => i % gap === 0 || i === counts.size - 1)
  const places = curves.map(() => 0)
  const standings = evaluations.map((count) =>
    curves.map((curve, run) => {
      while (curve.evaluations[places[run] + 1] <= count) places[run]++
      return curve.fitness[places[run]]
    }),
  )
  const at = (share: number): number[] => standings.map((values) => quantile(values, share))
  return { evaluations, lower: at(0.25), median: at(0.5), upper: at(0.75) }
}

/** The curve of GWO-ELM+ is a held-out error and no fitness, so it gets a chart to itself. */
export function convergenceChart(
  groups: CurveGroup[],
  style: ChartStyle,
  { penalised, crossValidated, budget }: ConvergenceOptions = {},
): Figure {
  const { language } = style
  const summaries = groups
    .map((group) => ({ ...group, curves: group.curves.filter((curve) => curve.fitness.length > 0) }))
    .filter(({ curves }) => curves.length > 0)
    .map((group) => ({ ...group, ...summariseCurves(group.curves) }))
  const series = summaries.map(({ label, method, variant, curves, evaluations, lower, median, upper }) => {
    const look = methodLook(method, style, variant)
    const points = (values: number[]): Point[] => thinLine(evaluations, values, style.zoom?.x)
    const bands = curves.length > 1 ? [band(label, points(lower), points(upper), look)] : []
    return { line: line(label, points(median), look), bands }
  })
  const searched = crossValidated ? 'crossValidatedFitness' : penalised ? 'penalisedFitness' : 'fitness'
  const fitness =
    chartText[groups.some(({ method }) => method === 'gwo-plus') ? 'heldOutError' : searched][language]
  const hasBands = summaries.some(({ curves }) => curves.length > 1)
  const { series: name, evaluations, median, lowerQuartile, upperQuartile } = chartText
  return figure(style, {
    x: { title: evaluations[language], kind: 'count', min: 0, max: budget },
    y: { title: fitness, kind: kindFor(summaries.flatMap(({ lower, upper }) => lower.concat(upper))) },
    series: [...series.map(({ line }) => line), ...series.flatMap(({ bands }) => bands)],
    legend: true,
    table: () => ({
      columns: [
        name[language],
        evaluations[language],
        ...(hasBands ? [median, lowerQuartile, upperQuartile].map((text) => text[language]) : [fitness]),
      ],
      rows: summaries.flatMap(({ label, evaluations, lower, median, upper }) =>
        evaluations.map((count, i) => [label, count, median[i], ...(hasBands ? [lower[i], upper[i]] : [])]),
      ),
    }),
  })
}
