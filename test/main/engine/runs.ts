import { createRandom } from '#main/engine/random.ts'
import { performRun } from '#main/engine/run.ts'
import { gatherRows } from '#main/engine/samples.ts'
import { resolveSettings } from '#shared/resolve-settings.ts'
import { planRuns } from '#shared/settings.ts'
import { datasetOf } from '../../support/columns.ts'

/** Resolves the request and gathers the rows, as an experiment does before its first run. */
export function setUp(table, request = {}, testTable = null) {
  const { settings } = resolveSettings({ ...request, ...(testTable && { testDataset: 2 }) }, datasetOf(table))
  return { settings, data: gatherRows(table, testTable, settings), plans: planRuns(settings) }
}

export function runAll(table, request = {}, testTable = null) {
  const { settings, data, plans } = setUp(table, request, testTable)
  return plans.map((plan) => performRun(data, settings, plan, {}))
}

export function noise(count, seed = 1) {
  const random = createRandom(seed, 'test noise')
  return Array.from({ length: count }, () => random.normal())
}
