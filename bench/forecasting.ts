// A long hourly series through the built command line, with the default methods.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { formatNumber } from '#shared/text.ts'
import { noise } from '../test/main/engine/runs.ts'
import { runForJson } from '../test/support/command-line.ts'
import { scratchFolder } from '../test/support/scratch.ts'

const HOURS = 17_420

export default async function benchForecasting({ dataFolder }: { dataFolder?: string }): Promise<void> {
  const scratch = scratchFolder()
  try {
    const file = dataFolder ? join(dataFolder, 'regression', 'ETTh1.csv') : scratch.file('hours.csv')
    if (!dataFolder) writeFileSync(file, generatedSeries())
    const start = performance.now()
    const { runs } = await runForJson(scratch.file('workspace'), 'train', file, '--lags', 96, '--horizon', 24)
    console.log(
      `17,420 hours, 96 lags, 24 steps: ${((performance.now() - start) / 1000).toFixed(1)} s (target 30 s)`,
    )
    for (const { method, seconds, metrics } of runs)
      console.log(
        `${method.padStart(12)}: ${seconds.toFixed(2)} s, test RMSE ${formatNumber(metrics.test.OT.rmse)}`,
      )
  } finally {
    scratch.remove()
  }
}

function generatedSeries(): string {
  let level = 15
  const values = noise(HOURS).map((step, hour) => (level += 0.5 * step) + 2 * Math.sin((Math.PI * hour) / 12))
  return ['OT', ...values].join('\n')
}
