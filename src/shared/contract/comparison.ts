import * as z from 'zod/mini'
import type { ChartedComparison, Comparison } from '../comparison/records.ts'
import { selectionSchema } from '../history.ts'
import { takes } from './define.ts'

/** `against` is the key of the entry that the others are tested against. */
const request = z.extend(selectionSchema, { against: z.optional(z.string()) })
export type ComparisonRequest = z.infer<typeof request>

export const comparisonCalls = {
  /** Runs and experiments that have been deleted are passed over. */
  'comparison.summary': takes(request).returns<Comparison>(),
  'comparison.withCharts': takes(
    z.extend(request, { target: z.optional(z.string()) }),
  ).returns<ChartedComparison | null>(),
}
