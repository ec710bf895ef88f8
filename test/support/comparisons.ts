import { METRICS } from '#shared/metrics.ts'
import { DEFAULTS, planRuns } from '#shared/settings.ts'

export function settingsWith(changes = {}) {
  const unset = { time: null, folds: null, group: null, testDataset: null, lags: null }
  const lists = { targets: ['y'], inputs: ['a', 'b'], hidden: [20], activation: ['sigmoid'] }
  return { ...DEFAULTS, ...unset, ...lists, split: 'random', ...changes }
}

/** A ticked experiment whose runs have the given test errors: a list for each method, split by split. */
export function chosenWith(errors, { id = 1, hash = 'data', evaluations = {}, ...changes } = {}) {
  const methods = Object.keys(errors)
  const folds = changes.folds ?? 1
  const settings = settingsWith({ methods, repeats: errors[methods[0]].length / folds, ...changes })
  const runs = planRuns(settings).map((plan, place) => {
    const rmse = errors[plan.method][plan.repeat * folds + (plan.fold ?? 0)]
    const identity = { ...plan, id: 1000 * id + place, experiment: id, name: '', final: false }
    if (rmse === undefined) return { ...identity, status: 'cancelled' }
    const figures = { ...Object.fromEntries(METRICS.map((name) => [name, rmse])), undefined: {} }
    const side = Object.fromEntries(settings.targets.map((target) => [target, figures]))
    return {
      ...identity,
      ...{ status: 'done', seconds: 1, trainRows: 80, testRows: 20, metrics: { train: side, test: side } },
      evaluations: evaluations[plan.method] ?? 1000,
      splitHash: `${settings.split === 'random' ? plan.seed : 'fixed'}/${plan.fold}`,
    }
  })
  const record = { id, name: 'data.csv', datasetName: 'data.csv', datasetHash: hash, testHash: null }
  return { experiment: { ...record, appVersion: '1', settings, notices: [] }, runs, isWhole: true }
}

/** `count` errors that wobble around `level`, the same for one `phase`. */
export function around(level, count, phase = 0) {
  return Array.from({ length: count }, (_, i) => level * (1 + 0.05 * Math.sin((i + 1) * (2.4 + phase))))
}
