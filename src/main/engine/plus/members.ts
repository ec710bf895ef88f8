// Members of one kind start from GWO's alpha and are refined in step, each on the rows of its fold. After every
// round their held-out error stands for the noise, which sets the penalties of the next.
import { mean } from '#shared/descriptive.ts'
import type { Network } from '#shared/model.ts'
import { LAST_STRETCH, SMOOTH_SIZE } from '#shared/plus-plan.ts'
import { spreadOver } from '#shared/stored-models.ts'
import { descend, loadDesign, networkOf, startDescent } from '../kernel/fitting.ts'
import type { Descent, Design, Penalty } from '../kernel/fitting.ts'
import { residentVector, withScratch } from '../kernel/kernel.ts'
import { loadProblem } from '../kernel/load.ts'
import { createScorer } from '../kernel/scorer.ts'
import { gwo } from '../optimizers/gwo.ts'
import { minimise } from '../optimizers/optimizer.ts'
import { meanSquare } from '../problem.ts'
import { createRandom } from '../random.ts'
import { averageOf } from './networks.ts'
import { heldOutErrors, type Candidate, type Study } from './study.ts'

/** What a member's weights are expected to be, as variances in z-scores. The penalties are these priors. */
export interface Kind {
  name: string
  size: number
  /** Of a neuron's input weights together, of its bias, and of all output weights together. */
  inputs: number
  bias: number
  outputs: number
  /** The standard deviation of a neuron's weighted sum in GWO's first pack. */
  reach: number
}

/** Gentle neurons with large output weights follow a smooth law closely. */
export const SMOOTH: Kind = { name: 'smooth', size: SMOOTH_SIZE, inputs: 1, bias: 1, outputs: 50, reach: 1 }
/** Steep neurons with small output weights follow thresholds and local effects, and gain most by averaging. */
export const SHARP: Kind = { name: 'sharp', size: 1, inputs: 30, bias: 10, outputs: 1.5, reach: 2.5 }

const FIRST_NOISE = 0.3
/** Below this, the ridge would drown in the rounding errors of the normal equations. */
const LEAST_RIDGE = 1e-13
const ROUND = { least: 6, most: 30 }
/** Refinement goes on until it has spent this many times as much as at its last real gain, plus `evaluations`. */
const PATIENCE = { factor: 1.5, evaluations: 50, gain: 0.002 }
const SEARCHED_ROWS = 1000

export interface Members extends Candidate {
  /** The refined hidden layers, fold by fold. */
  layers: Float64Array[][]
}

/** Told of every round: the evaluations that it took, the share of the work done, and each target's held-out MSE. */
export type Report = (evaluations: number, fraction: number, errors?: number[]) => void

export function refineMembers(study: Study, kind: Kind, report: Report): Members {
  const { problem, folds, plan, activation, threads } = study
  const design = { hidden: Math.round(kind.size * plan.hidden), activation, isDirect: false }
  const priors = layerOf(design, problem.features, kind.inputs / problem.features, kind.bias)
  const penaltyOf = (noise: number, rows: number): Penalty => ({
    ridge: Math.max(LEAST_RIDGE, ((noise / rows) * design.hidden) / kind.outputs),
    decay: noise / rows,
  })
  const foldRows = mean(folds.map(({ train }) => train.length))
  const starts = findStarts(study, kind, design, penaltyOf(FIRST_NOISE, foldRows).ridge)
  report(starts.flat().length * study.pack.population * study.pack.iterations, 0)

  const best = withScratch(() => {
    const teams = folds.map(({ train }, fold) => {
      const loaded = loadDesign(problem, design, train)
      return starts[fold].map((weights) => startDescent({ problem: loaded, weights }, priors))
    })
    let [best, latest]: (Standing | undefined)[] = []
    for (let spent = 0, limit = plan.evaluations; !best || spent < limit;) {
      const round = Math.min(ROUND.most, Math.max(ROUND.least, Math.round(spent / 3)))
      const taken = descend(teams.flat(), penaltyOf(latest?.noise ?? FIRST_NOISE, foldRows), round, threads)
      spent += round
      for (const member of teams.flat()) loosen(member, priors)
      latest = judge(study, teams, spent)
      if (!best || latest.score < best.score - PATIENCE.gain)
        limit = Math.min(plan.evaluations, PATIENCE.factor * spent + PATIENCE.evaluations)
      if (!best || latest.score < best.score) best = latest
      report(taken, Math.min(1, spent / plan.evaluations), latest.expected)
    }
    return best
  })

  const finish = (): Network =>
    withScratch(() => {
      const loaded = loadDesign(problem, design, study.all)
      const members = best.layers.flat().map((weights) => startDescent({ problem: loaded, weights }, priors))
      for (let left = Math.ceil(LAST_STRETCH * best.spent); left > 0; left -= ROUND.most) {
        for (const member of members) loosen(member, priors)
        report(descend(members, penaltyOf(best.noise, loaded.rows), Math.min(left, ROUND.most), threads), 1)
      }
      return averageOf(members.map((member) => networkOf(member, member.outputs)))
    })
  return { ...best, finish }
}

function layerOf({ hidden }: Design, features: number, weight: number, bias: number): Float64Array {
  return new Float64Array(hidden * (features + 1)).map((_, i) =>
    i % (features + 1) < features ? weight : bias,
  )
}

/** A short GWO search for each member, on some of the rows of its fold. */
function findStarts(study: Study, kind: Kind, design: Design, ridge: number): Float64Array[][] {
  const { problem, folds, plan, pack, threads } = study
  const seeds = createRandom(pack.seed, `${kind.name} members`)
  const upper = layerOf(design, problem.features, kind.reach * Math.sqrt(3 / problem.features), kind.reach)
  const layer = { neurons: design.hidden, activation: design.activation, ridge }
  return folds.map(({ train }) =>
    withScratch(() => {
      const loaded = loadProblem(problem, layer, spreadOver(train, SEARCHED_ROWS))
      const objective = {
        lower: upper.map((bound) => -bound),
        upper,
        evaluate: createScorer(loaded, { threads, abandons: true, groups: null }),
        createPosition: () => residentVector(upper.length),
      }
      return Array.from(
        { length: plan.membersPerFold },
        () => minimise(gwo, objective, { ...pack, seed: seeds.integer(2 ** 31) }).position,
      )
    }),
  )
}

/** A weight that has grown large is held back less, as under a heavy-tailed prior. So a neuron can pick out one input. */
function loosen({ weights, variances }: Descent, priors: Float64Array): void {
  for (let i = 0; i < weights.length; i++) variances[i] = priors[i] + weights[i] ** 2
}

/** The members after `spent` evaluations each. */
interface Standing extends Omit<Members, 'finish'> {
  spent: number
  /** Each target's MSE, as the average of all members should have it, and the mean of their logarithms. */
  expected: number[]
  score: number
  noise: number
}

function judge({ folds }: Study, teams: Descent[][], spent: number): Standing {
  const size = teams[0].length
  const each = teams.map((team) => team.map((member) => networkOf(member, member.outputs)))
  const alone = teams[0].map((_, member) =>
    heldOutErrors(
      folds,
      each.map((networks) => networks[member]),
    ),
  )
  const errors = alone[0].map((column, target) =>
    column.map((_, row) => alone.reduce((sum, errors) => sum + errors[target][row], 0) / size),
  )
  const together = errors.map(meanSquare)
  // Members of one fold differ by chance, and an average of n keeps 1/n of that variance.
  const surplus = together.map((error, target) => {
    const spread = mean(alone.map((errors) => meanSquare(errors[target]))) - error
    return size === 1 ? 0 : Math.min(error / 2, (spread / (size - 1)) * (1 - 1 / folds.length))
  })
  const expected = together.map((error, target) => error - surplus[target])
  return {
    networks: each.map(averageOf),
    layers: teams.map((team) => team.map(({ weights }) => weights.slice())),
    errors,
    surplus,
    spent,
    expected,
    score: mean(expected.map(Math.log)),
    noise: Math.min(1, Math.exp(mean(together.map(Math.log)))),
  }
}
