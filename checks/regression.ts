import assert from 'node:assert/strict'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { formatNumber } from '#shared/text.ts'
import { runCommand } from '../test/support/command-line.ts'
import { scratchFolder } from '../test/support/scratch.ts'

const WITHOUT_INPUTS = 'melbourne_daily_min_temperature.csv'

/** Every table trains through the built command line with no option, and says which target it took. */
export default async function (dataFolder) {
  const tables = join(dataFolder, 'regression')
  const scratch = scratchFolder()
  try {
    for (const name of readdirSync(tables).filter((file) => file.endsWith('.csv'))) {
      const { status, stdout, stderr } = await runCommand(
        scratch.file('workspace'),
        'train',
        join(tables, name),
        '--json',
      )
      if (name === WITHOUT_INPUTS) {
        assert.equal(status, 2)
        assert.match(stderr, /--lags/)
        console.log(`${name}: refused, with a pointer to --lags`)
        continue
      }
      assert.equal(status, 0, `${name}: ${stderr}`)
      const { settings, runs } = JSON.parse(stdout)
      const [target] = settings.targets
      assert.ok(stderr.includes(`The target is "${target}"`), `${name} does not announce its target`)
      for (const { method, metrics } of runs) {
        // GWO-ELM+ settles for the mean where nothing does better on held-out rows, as on a drifting series.
        const isFitted =
          metrics.train[target].r2 > 0 || (method === 'gwo-plus' && Math.abs(metrics.train[target].r2) < 1e-9)
        assert.ok(isFitted && metrics.test[target].rmse > 0, `${name}: ${method}`)
      }
      const errors = runs.map(({ method, metrics }) => `${method} ${formatNumber(metrics.test[target].rmse)}`)
      console.log(`${name}: ${target}, ${settings.split} split, test RMSE ${errors.join(', ')}`)
    }
  } finally {
    scratch.remove()
  }
}
