import { createHash } from 'node:crypto'
import { AppError } from '#shared/errors.ts'
import { sampleMessages } from '#shared/locales/samples.ts'
import type { Metrics } from '#shared/metrics.ts'
import { MODEL_VERSION, type Model, type Network } from '#shared/model.ts'
import { SIDE, type Curve, type RunResult, type SweepEntry } from '#shared/records.ts'
import { isOptimizer, type RunPlan, type Settings } from '#shared/settings.ts'
import { concatenate, pick } from './columns.ts'
import { fitNetwork, type Fit, type FitContext } from './fit.ts'
import { computeMetrics } from './metrics.ts'
import { trainPlus } from './plus/train.ts'
import { predict } from './predict.ts'
import { prepare } from './prepare.ts'
import type { InnerFold, Problem } from './problem.ts'
import type { ExperimentData } from './samples.ts'
import { persistenceModel, prepareSeries } from './series/relative.ts'
import { innerFolds, splitSamples } from './split.ts'
import { architectures, rankArchitectures, sweepFolds, type Architecture } from './sweep.ts'

interface Trained {
  model: Model
  curve: Curve
  evaluations: number
  sweep: SweepEntry[]
}

/** One method on one split. The test rows are first read when the model is finished. */
export function performRun(
  data: ExperimentData,
  settings: Settings,
  plan: RunPlan,
  context: FitContext,
): RunResult {
  const started = performance.now()
  const { train, test } = splitSamples(data, settings, plan)
  const { model, curve, evaluations, sweep } = trainModel(data, train, settings, plan, context)
  const seconds = (performance.now() - started) / 1000

  const predicted = predict(model, data.inputs, data.rows)
  const sides = new Uint8Array(data.rows.length).fill(SIDE.unused)
  for (let i = 0; i < train.length; i++) sides[train[i]] = SIDE.train
  for (let i = 0; i < test.length; i++) sides[test[i]] = SIDE.test

  const neurons = model.network.biases.length
  const outcome = {
    evaluations,
    seconds,
    metrics: { train: measure(data, predicted, train), test: measure(data, predicted, test) },
    hidden: neurons > 0 ? neurons : null,
    activation: neurons > 0 ? model.network.activation : null,
    trainRows: train.length,
    testRows: test.length,
    splitHash: hashTestRows(data, test, settings),
    sweep,
  }
  return { model, curve, sides, predicted, outcome }
}

function trainModel(
  data: ExperimentData,
  train: Int32Array,
  settings: Settings,
  { method, seed }: RunPlan,
  context: FitContext,
): Trained {
  const noCurve = { evaluations: new Float64Array(), fitness: new Float64Array() }
  const identity = { version: MODEL_VERSION, method } as const
  if (method === 'persistence') {
    return {
      model: { ...identity, ...persistenceModel(data, train) },
      curve: noCurve,
      evaluations: 0,
      sweep: [],
    }
  }

  if (method === 'gwo-plus') {
    const { parts, ...search } = trainPlus(data, train, settings, seed, context)
    return { model: { ...identity, ...parts }, ...search, sweep: [] }
  }

  const { problem, complete } = (data.series ? prepareSeries : prepare)(data, train, settings.scaling)
  const foldsOf = (members: Int32Array): InnerFold[] => {
    const folds = innerFolds(data, members, settings, settings.innerFolds, seed)
    if (folds.length === 0) throw new AppError(sampleMessages.nothingToHoldOut())
    return folds
  }
  const candidates = architectures(settings)
  const folds = method !== 'linear' && candidates.length > 1 ? sweepFolds(foldsOf(train)) : []

  const fits = candidates.length * folds.length + 1
  let [finished, evaluations] = [0, 0]
  const fit = (part: Problem, members: Int32Array, architecture: Architecture): Fit => {
    const { population, iterations, ridge, fitness } = settings
    const inner = fitness === 'cv' && isOptimizer(method) ? foldsOf(members) : null
    const options = { ...architecture, population, iterations, ridge, seed, innerFolds: inner }
    const result = fitNetwork(part, method, options, {
      ...context,
      onProgress: (fraction, curve) => context.onProgress?.((finished + fraction) / fits, curve),
    })
    finished++
    evaluations += result.evaluations
    return result
  }

  const fitPart = (part: Problem, rows: Int32Array, architecture: Architecture): Network =>
    fit(
      part,
      rows.map((row) => train[row]),
      architecture,
    ).network
  const sweep = folds.length > 0 ? rankArchitectures(problem, candidates, folds, fitPart) : []
  const { hidden, activation } = sweep[0] ?? candidates[0]
  const { network, curve } = fit(problem, train, { hidden, activation })
  return { model: { ...identity, ...complete(network) }, curve, evaluations, sweep }
}

function measure(
  data: ExperimentData,
  predicted: Float64Array[],
  members: Int32Array,
): Record<string, Metrics> {
  if (members.length === 0) return {}
  const { samples, series } = data
  const truths = samples.actual.map((values) => pick(values, members))
  const guesses = predicted.map((values) => pick(values, members))
  const each = samples.targets.map((name, i) => [name, computeMetrics(truths[i], guesses[i])] as const)
  if (!series || series.horizon === 1) return Object.fromEntries(each)

  const overAllSteps = series.targets.map((name, i) => {
    const steps = (all: Float64Array[]): Float64Array =>
      concatenate(all.slice(i * series.horizon, (i + 1) * series.horizon))
    return [name, computeMetrics(steps(truths), steps(guesses))] as const
  })
  return Object.fromEntries([...overAllSteps, ...each])
}

function hashTestRows({ samples }: ExperimentData, test: Int32Array, { testDataset }: Settings): string {
  const rowNumbers = test.map((sample) => samples.rowNumbers[sample]).sort()
  return createHash('sha256')
    .update(testDataset === null ? 'own' : 'file')
    .update(rowNumbers)
    .digest('hex')
    .slice(0, 16)
}
