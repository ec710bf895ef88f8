// The tables of a comparison, the same for the terminal, the window, saved files and the report.
import { comparisonText } from '../locales/comparison.ts'
import { chartText } from '../locales/charts.ts'
import { metricNames } from '../locales/methods.ts'
import { METRICS } from '../metrics.ts'
import type { SmallTable } from '../small-table.ts'
import type { Language } from '../text.ts'
import type { Standing, TargetComparison } from './records.ts'

export function summaryTable({ standings, reference }: TargetComparison, language: Language): SmallTable {
  const { columns, findings } = comparisonText
  const finding = ({ key, test }: Standing): string =>
    findings[key === reference ? 'reference' : (test?.finding ?? 'unpaired')][language]
  const subject = standings.find(({ key }) => key === reference)?.label ?? columns.method
  const headings = [
    ...[columns.method, columns.runs, columns.meanRmse, columns.sd, chartText.median, columns.rank],
    ...[columns.evaluations, columns.holmP, columns.against(subject)],
  ]
  return {
    columns: headings.map((text) => text[language]),
    rows: standings.map((standing) => {
      const { label, runs, metrics, rank, evaluations, test } = standing
      const { mean, sd, median } = metrics.rmse
      const holmP = test?.holmP ?? null
      return [label[language], runs.length, mean, sd, median, rank, evaluations, holmP, finding(standing)]
    }),
  }
}

export function metricsTable({ standings }: TargetComparison, language: Language): SmallTable {
  const { method, trainRmse, seconds } = comparisonText.columns
  const headings = [method, ...METRICS.map((name) => metricNames[name]), trainRmse, seconds]
  return {
    columns: headings.map((text) => text[language]),
    rows: standings.map(({ label, metrics, trainRmse, seconds }) => [
      label[language],
      ...METRICS.map((name) => metrics[name].mean),
      trainRmse.mean,
      seconds,
    ]),
  }
}
