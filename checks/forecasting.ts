import assert from 'node:assert/strict'
import { join } from 'node:path'
import { formatNumber } from '#shared/text.ts'
import { runForJson } from '../test/support/command-line.ts'
import { scratchFolder } from '../test/support/scratch.ts'

/** GWO-ELM beats persistence on Melbourne's daily minimum temperature, and its forecast goes on from the last day. */
export default async function (dataFolder) {
  const file = join(dataFolder, 'regression', 'melbourne_daily_min_temperature.csv')
  const scratch = scratchFolder()
  const workspace = scratch.file('workspace')
  try {
    const { runs } = await runForJson(
      workspace,
      'train',
      file,
      '--lags',
      14,
      '--methods',
      'persistence,linear,elm,gwo',
      '--repeats',
      5,
    )
    const errorsOf = (name) =>
      runs.filter(({ method }) => method === name).map(({ metrics }) => metrics.test.Temp.rmse)
    for (const method of ['persistence', 'linear', 'elm', 'gwo'])
      console.log(`${method}: test RMSE ${errorsOf(method).map(formatNumber).join(', ')}`)
    assert.ok(Math.max(...errorsOf('gwo')) < errorsOf('persistence')[0])

    const { times, predictions, lower, upper } = await runForJson(
      workspace,
      'forecast',
      runs.at(-1).id,
      file,
      '--steps',
      7,
    )
    assert.deepEqual([times[0], times[6]], ['1991-01-01', '1991-01-07'])
    console.log(
      `${times[0]}: ${[lower, predictions, upper].map(({ Temp }) => formatNumber(Temp[0])).join(' < ')}`,
    )
  } finally {
    scratch.remove()
  }
}
