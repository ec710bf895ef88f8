// GWO-ELM+: a blend of the mean, a line and two kinds of refined ELMs, in which held-out training rows make every
// choice. docs/gwo-plus.md describes it.
import { mean } from '#shared/descriptive.ts'
import type { Network } from '#shared/model.ts'
import { planPlus } from '#shared/plus-plan.ts'
import type { Curve } from '#shared/records.ts'
import type { Activation } from '#shared/settings.ts'
import { spreadOver } from '#shared/stored-models.ts'
import { indices } from '../columns.ts'
import type { Fit, FitContext } from '../fit.ts'
import type { SearchOptions } from '../optimizers/optimizer.ts'
import { meanSquare, type InnerFold, type Problem } from '../problem.ts'
import { blend } from './blend.ts'
import { fitExactLine, fitExactNetwork } from './exact.ts'
import { refineMembers, SHARP, SMOOTH, type Report } from './members.ts'
import { asSigmoid, sumOf, withOutputs } from './networks.ts'
import { fitBaselines } from './ridges.ts'
import { addSteps } from './steps.ts'
import { foldsOf, isClearGain, narrow, type Candidate, type Study } from './study.ts'

export interface PlusOptions {
  activation: Activation
  /** At least one. */
  folds: InnerFold[]
  pack: SearchOptions
}

/** The trial that chooses between encodings uses small networks, briefly. */
const TRIAL = { hidden: 16, evaluations: 40, membersPerFold: 1, rows: 5000, progress: 0.05 }

/** `encodings` are the training rows in z-scores: as they are and, perhaps, with skewed inputs evened out. */
export function fitPlus(
  encodings: Problem[],
  options: PlusOptions,
  context: FitContext,
): Fit & { encoding: number } {
  const { features, targets } = encodings[0]
  const log = createLog(targets, context)
  const everyTarget = Array.from(indices(targets))
  const studyOf = (problem: Problem, plan = planPlus(problem)): Study => ({
    problem,
    plan,
    folds: foldsOf(problem, options.folds.slice(0, plan.folds), plan.rows),
    all: spreadOver(indices(problem.rows), plan.rows),
    // The sigmoid is a stretched tanh, which is centred and so loses less to rounding.
    activation: options.activation === 'sigmoid' ? 'tanh' : options.activation,
    pack: options.pack,
    threads: context.threads ?? 1,
  })

  const [plain, evened] = (encodings.length > 1 ? encodings : []).map((problem) => {
    const full = planPlus(problem)
    const limits = { hidden: Math.min(full.hidden, TRIAL.hidden), rows: Math.min(full.rows, TRIAL.rows) }
    const study = studyOf(problem, { ...full, ...TRIAL, ...limits })
    const members = refineMembers(study, { ...SMOOTH, size: 1 }, log.reporter(everyTarget, 0, 0))
    return blend(study, fitBaselines(study), [members])
  })
  const encoding = evened && isClearGain(evened.errors, plain.errors) ? 1 : 0

  const study = studyOf(encodings[encoding])
  const baselines = fitBaselines(study)
  const groups = groupTargets(baselines[1], study.plan.groups)
  const span = (1 - TRIAL.progress) / groups.length
  const parts = groups.map((group, index) => {
    const start = TRIAL.progress + index * span
    const reporter = (from: number, to: number): Report =>
      log.reporter(group, start + from * span, start + to * span)
    const own = baselines.map((baseline) => narrowCandidate(baseline, group))
    const sources = everyTarget.map((target) => group.indexOf(target))
    return withOutputs(fitGroup(narrow(study, group), own, reporter), sources)
  })

  const network = sumOf(parts)
  return {
    network: options.activation === 'sigmoid' ? asSigmoid(network, features) : network,
    encoding,
    ...log.result(),
  }
}

function fitGroup(
  study: Study,
  baselines: Candidate[],
  reporter: (from: number, to: number) => Report,
): Network {
  const smooth = refineMembers(study, SMOOTH, reporter(0, 0.3))
  const sharp = refineMembers(study, SHARP, reporter(0.3, 0.8))
  const simple = [...baselines, ...fitExactLine(study, baselines[1])]
  const blended = blend(study, simple, [smooth, sharp, ...fitExactNetwork(study, smooth)])
  reporter(0.8, 0.8)(0, 1, blended.expected)
  const stepped = addSteps(study, blended)
  const network = (stepped ?? blended).finish()
  reporter(1, 1)(0, 1, stepped?.errors.map(meanSquare))
  return network
}

/** Targets that share networks also share their penalties, so those go together that a line finds equally hard. */
function groupTargets(line: Candidate, groups: number): number[][] {
  const errors = line.errors.map(meanSquare)
  const order = errors.map((_, target) => target).sort((a, b) => errors[a] - errors[b] || a - b)
  const edge = (group: number): number => Math.floor((group * order.length) / groups)
  return Array.from({ length: groups }, (_, group) => order.slice(edge(group), edge(group + 1)))
}

function narrowCandidate({ networks, errors, finish }: Candidate, targets: number[]): Candidate {
  return {
    networks: networks.map((network) => withOutputs(network, targets)),
    errors: targets.map((target) => errors[target]),
    finish: () => withOutputs(finish(), targets),
  }
}

interface Log {
  /** For work on some of the targets that takes the progress from `from` to `to`. */
  reporter(targets: number[], from: number, to: number): Report
  result(): { curve: Curve; evaluations: number }
}

/** The curve is the mean over the targets of the least held-out MSE so far. Until a target has one, it counts as 1, its variance. */
function createLog(targetCount: number, { onProgress }: FitContext): Log {
  const least = new Float64Array(targetCount).fill(1)
  const points = new Map<number, number>()
  let [evaluations, progress] = [0, 0]
  const curve = (): Curve => ({
    evaluations: Float64Array.from(points.keys()),
    fitness: Float64Array.from(points.values()),
  })
  return {
    reporter: (targets, from, to) => (spent, fraction, errors) => {
      evaluations += spent
      errors?.forEach((error, i) => {
        if (error < least[targets[i]]) least[targets[i]] = error
      })
      if (errors || points.size > 0) points.set(evaluations, mean(least))
      progress = Math.max(progress, from + fraction * (to - from))
      onProgress?.(progress, curve())
    },
    result: () => ({ curve: curve(), evaluations }),
  }
}
