import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { readTable } from '#main/tables/read.ts'
import { quantile } from '#shared/descriptive.ts'
import { formatNumber } from '#shared/text.ts'
import { runAll } from '../test/main/engine/runs.ts'

/** GWO-ELM's upper limit is the published test MSE. */
const LIMITS = { elm: [1e-5, 1e-2], gwo: [0, 3.9966e-10] }

/** The reference experiment on its original data: the median test MSE over seeds 1 to 21. */
export default async function checkReference(dataFolder: string): Promise<void> {
  const { table } = await readTable(readFileSync(join(dataFolder, 'reference/data.csv')), {})
  for (const [method, [least, most]] of Object.entries(LIMITS)) {
    const runs = runAll(table, { methods: [method], testSize: 100, repeats: 21 })
    const errors = runs.map(({ outcome, model }) => outcome.metrics.test[model.targets[0].name].mse)
    const [lower, median, upper] = [0.25, 0.5, 0.75].map((share) => quantile(errors, share))
    console.log(
      `${method}: median test MSE ${formatNumber(median)}, quartiles ${formatNumber(lower)} and ${formatNumber(upper)}`,
    )
    assert(median >= least && median <= most, `${method} should lie between ${least} and ${most}`)
  }
}
