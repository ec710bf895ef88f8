import { createResidualPool, medianMetrics, type HeldOutRun } from '#main/engine/held-out.ts'
import type { Assessment } from '#shared/model-file.ts'
import type { FinishedRun, Samples } from '#shared/records.ts'
import type { Remote } from './protocol.ts'

export interface HeldOutReader {
  readRun(id: number): HeldOutRun
}

/** What a final model inherits from its experiment's runs of the same method. */
export async function assessMethod(
  { runs, samples }: { runs: FinishedRun[]; samples: Samples },
  host: Remote<HeldOutReader>,
): Promise<Assessment> {
  const pool = createResidualPool(samples.actual, runs[0].seed)
  for (const { id } of runs) pool.add(await host.readRun(id))
  return {
    source: 'experiment',
    metrics: samples.targets.map((target) => medianMetrics(runs.map(({ metrics }) => metrics.test[target]))),
    residuals: pool.residuals(),
  }
}
