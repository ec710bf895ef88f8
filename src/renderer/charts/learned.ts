import { learnedText, modelText } from '#shared/locales/model-pages.ts'
import type { Dependence, Importance } from '#shared/prediction.ts'
import type { Method } from '#shared/settings.ts'
import { formatNumber } from '#shared/text.ts'
import { shorten } from './axes.ts'
import { dots, figure, line, type Figure } from './figure.ts'
import { methodLook, type ChartStyle } from './style.ts'
import { extent } from './thin.ts'

export const MOST_BARS = 15
/** The curves are drawn small, three abreast. */
const LONGEST_AXIS_TITLE = 20

/** The inputs with their importance for one target, largest first. */
export function rankInputs({ inputs, targets }: Importance, target: number): [string, number][] {
  return inputs
    .map((name, input): [string, number] => [name, targets[target].increase[input]])
    .sort((a, b) => b[1] - a[1])
}

export function importanceChart(
  importance: Importance,
  target: number,
  method: Method,
  style: ChartStyle,
): Figure {
  const ranked = rankInputs(importance, target)
  const shown = ranked.slice(0, MOST_BARS)
  const title = learnedText.increase(importance.targets[target].name)[style.language]
  return figure(style, {
    x: { title },
    y: { title: '', names: shown.map(([name]) => name), reverse: true },
    series: [
      {
        type: 'bar',
        indexAxis: 'y',
        label: title,
        data: shown.map(([name, x], y) => ({ x, y, note: `${name}: ${formatNumber(x)}` })),
        backgroundColor: methodLook(method, style).colour,
        barThickness: 14,
      },
    ],
    table: () => ({ columns: [modelText.input[style.language], title], rows: ranked }),
  })
}

/** All of `among` share one vertical scale, so that an input that hardly matters looks flat. */
export function dependenceChart(
  {
    curve,
    among,
    target,
    method,
  }: { curve: Dependence; among: Dependence[]; target: { name: string; index: number }; method: Method },
  style: ChartStyle,
): Figure {
  const { input, values } = curve
  const predicted = curve.predicted[target.index]
  const names = values.every((value) => typeof value === 'number')
    ? undefined
    : values.map((label) => String(label ?? modelText.missing[style.language]))
  const points = values.map((value, i) => ({ x: names ? i : Number(value), y: predicted[i] }))
  const isCurve = !names && values.length > 1
  const look = { ...methodLook(method, style), dash: [] }
  const { min, max } = extent(...among.map((each) => each.predicted[target.index]))
  const span = [min, max].map((y) => ({ x: points[0].x, y }))
  return figure(style, {
    x: {
      title: shorten(input, LONGEST_AXIS_TITLE),
      ...(names ? { names } : isCurve && extent(values as number[])),
    },
    y: { title: shorten(target.name, LONGEST_AXIS_TITLE) },
    series: [
      isCurve
        ? { ...line(input, points, look), pointRadius: 0, borderWidth: 2 }
        : { ...dots(input, points, look), pointRadius: 6 },
      { ...line('', span, look), borderWidth: 0 },
    ],
    table: () => ({ columns: [input, target.name], rows: values.map((value, i) => [value, predicted[i]]) }),
  })
}
