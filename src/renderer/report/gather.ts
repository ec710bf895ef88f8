import { promiseTimeout } from '@vueuse/core'
import { call } from '#renderer/api.ts'
import { comparisonCharts } from '#renderer/charts/comparison.ts'
import { toSvg } from '#renderer/charts/images.ts'
import type { ComparisonRequest } from '#shared/contract/comparison.ts'
import { AppError } from '#shared/errors.ts'
import { comparisonMessages } from '#shared/locales/comparison.ts'
import type { Language } from '#shared/text.ts'
import { writeReport, type ReportParts } from './report.ts'

export async function gatherReport(request: ComparisonRequest, language: Language): Promise<string> {
  const first = await call('comparison.withCharts', request)
  if (!first) throw new AppError(comparisonMessages.nothingTested())
  const { comparison } = first
  const figures: ReportParts['figures'] = []
  for (const { target } of comparison.targets) {
    const charted = figures.length === 0 ? first : await call('comparison.withCharts', { ...request, target })
    const charts = charted ? comparisonCharts(charted) : []
    const drawn: ReportParts['figures'][number] = []
    for (const { draw, ...words } of charts) {
      // One chart a task, so that the window keeps answering.
      await promiseTimeout(0)
      drawn.push({ ...words, svg: toSvg(draw({ theme: 'light', language })) })
    }
    figures.push(drawn)
  }
  const ids = new Set(comparison.experiments.flatMap(({ dataset }) => dataset ?? []))
  const datasets = await Promise.all(Array.from(ids, (id) => call('datasets.get', id)))
  return writeReport({ comparison, figures, datasets, language, time: Date.now() })
}
