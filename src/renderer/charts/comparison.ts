// The figures of a comparison, for the Compare page and the report alike.
import type { ChartedComparison, Standing } from '#shared/comparison/records.ts'
import { compareText } from '#shared/locales/compare-page.ts'
import { resultText } from '#shared/locales/results.ts'
import type { Text } from '#shared/text.ts'
import { boxPlot } from './box-plot.ts'
import { convergenceChart } from './convergence.ts'
import type { Draw } from './figure.ts'
import { predictionsChart } from './predictions.ts'
import type { ChartStyle } from './style.ts'
import { LARGEST_SPREAD, taylorDiagram } from './taylor.ts'

export interface CaptionedChart {
  title: Text
  hint: Text
  draw: Draw
}

type Named = Pick<Standing, 'method' | 'variant'> & { label: string }

export function comparisonCharts({
  comparison: { experiments },
  shown: { standings },
  charts,
}: ChartedComparison): CaptionedChart[] {
  const { curves, overlay, taylor } = charts
  const byKey = new Map(standings.map((standing) => [standing.key, standing]))
  const named = <Item extends { key: string }>(items: Item[], { language }: ChartStyle): (Item & Named)[] =>
    items.flatMap((item) => {
      const standing = byKey.get(item.key)
      return standing
        ? { ...item, label: standing.label[language], method: standing.method, variant: standing.variant }
        : []
    })
  const refined = curves.filter(({ key }) => byKey.get(key)?.method === 'gwo-plus')
  const searched = curves.filter((each) => !refined.includes(each))
  const searches = searched.flatMap(
    ({ key }) => experiments.find(({ id }) => id === byKey.get(key)?.experiment)?.settings ?? [],
  )
  const fitness = {
    penalised: searches.some(({ ridge }) => ridge > 0),
    crossValidated: searches.every(({ fitness }) => fitness === 'cv'),
  }
  const objectives = new Set(
    searches.map(({ fitness, ridge, scaling, targets }) => String([fitness, ridge, scaling, targets])),
  )
  const hasRepeats = standings.some(({ runs }) => runs.length > 1)

  const convergence: CaptionedChart = {
    title: resultText.convergence,
    hint: compareText.convergenceHint({ hasRepeats, isMixed: objectives.size > 1 }),
    draw: (style) => convergenceChart(named(searched, style), style, fitness),
  }
  const refinement: CaptionedChart = {
    title: resultText.refinement,
    hint: resultText.refinementHint,
    draw: (style) => convergenceChart(named(refined, style), style),
  }
  return [
    {
      title: compareText.testErrors,
      hint: compareText.boxHint(hasRepeats),
      draw: (style) => boxPlot(standings, style),
    },
    ...(searched.length > 0 ? [convergence] : []),
    ...(refined.length > 0 ? [refinement] : []),
    {
      title: compareText.taylor,
      hint: compareText.taylorHint({
        runs: taylor.reduce((most, { runs }) => Math.max(most, runs), 1),
        unseen: standings.length - taylor.filter(({ spreadRatio }) => spreadRatio <= LARGEST_SPREAD).length,
      }),
      draw: (style) => taylorDiagram(named(taylor, style), style),
    },
    {
      title: resultText.bySample,
      hint: compareText.overlayHint(overlay, standings.length - overlay.predicted.length),
      draw: (style) => predictionsChart({ ...overlay, predicted: named(overlay.predicted, style) }, style),
    },
  ]
}
