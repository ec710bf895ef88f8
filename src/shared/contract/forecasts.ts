import * as z from 'zod/mini'
import { readOptionsSchema } from '../reading.ts'
import type { Forecast } from '../series.ts'
import { takes } from './define.ts'
import { tableSource } from './files.ts'
import { intervalLevel, modelSource } from './models.ts'

export const forecastCalls = {
  /** Continues the series in `table` or, without one, the series that a run's model came from. */
  'models.forecast': takes(
    z.object({
      model: modelSource,
      table: z.optional(z.object({ source: tableSource, options: readOptionsSchema })),
      /** By default, the model's horizon. */
      steps: z.optional(z.number()),
      level: intervalLevel,
    }),
  ).returns<Forecast>(),
}
