// How large GWO-ELM+ makes its networks and how long it may refine them. It follows from the shape of the training
// rows alone, never from a clock, so that a seed gives the same model on a slow machine and a fast one.
import type { Activation, Settings } from './settings.ts'

export interface Shape {
  rows: number
  features: number
  targets: number
}

export interface PlusPlan {
  /** Targets are dealt into this many groups, and each group has networks of its own. */
  groups: number
  folds: number
  /** Of each kind. */
  membersPerFold: number
  /** Of a sharp member. A smooth one has fewer. */
  hidden: number
  /** The most that a member spends before its last stretch on all rows. */
  evaluations: number
  /** No single fit takes more rows than this. */
  rows: number
}

/** The GWO search that gives a member its start. */
export const PLUS_PACK = { population: 6, iterations: 4 }
export const MOST_FOLDS = 5
/** A smooth member's neurons, as a share of a sharp one's. */
export const SMOOTH_SIZE = 0.6
/** The last stretch, on all rows, as a share of the evaluations before it. */
export const LAST_STRETCH = 0.3

const MOST_GROUPS = 4
const MOST_ROWS = 200_000
const MOST_CELLS = 1e7
const HIDDEN = { min: 6, max: 64, perRootOfRows: 1.6, weights: 3000 }
const EVALUATIONS = { least: 40, enough: 150, ample: 300, most: 600 }
/** In multiplications. */
const BUDGET = { least: 1.5e10, perRow: 1.4e7, most: 4e11 }
const USUAL_SHARE = 0.7
const TEAMS = [
  { folds: MOST_FOLDS, membersPerFold: 2 },
  { folds: MOST_FOLDS, membersPerFold: 1 },
  { folds: 3, membersPerFold: 1 },
]

/** The first of the chosen activations that has a slope to follow. */
export function plusActivation({ activation }: Pick<Settings, 'activation'>): Activation {
  return activation.find((name) => name !== 'hardlim') ?? 'sigmoid'
}

/** The largest team that the budget lets refine amply. Past the smallest team, the networks shrink. */
export function planPlus(shape: Shape): PlusPlan {
  const rows = Math.min(shape.rows, MOST_ROWS, Math.ceil(MOST_CELLS / (shape.features + shape.targets)))
  const groups = Math.min(shape.targets, MOST_GROUPS)
  const budget = Math.sqrt(groups) * clamp(BUDGET.perRow * rows, BUDGET.least, BUDGET.most)
  const sized = (team: (typeof TEAMS)[number], hidden: number): PlusPlan => {
    const plan = { ...team, groups, rows, hidden, evaluations: 1 }
    const affordable = Math.floor(budget / plusWork(plan, shape))
    return { ...plan, evaluations: clamp(affordable, EVALUATIONS.least, EVALUATIONS.most) }
  }

  const wanted = Math.min(HIDDEN.perRootOfRows * Math.sqrt(rows), HIDDEN.weights / shape.features)
  const hidden = clamp(Math.round(wanted), HIDDEN.min, HIDDEN.max)
  const plans = TEAMS.map((team) => sized(team, hidden))
  let plan = plans.find(({ evaluations }) => evaluations >= EVALUATIONS.ample) ?? plans[plans.length - 1]
  while (plan.evaluations < EVALUATIONS.enough && plan.hidden > HIDDEN.min)
    plan = sized(plan, plan.hidden - 1)
  return plan
}

/** Roughly, in multiplications: members often stop before their budget ends. */
export function usualPlusWork(shape: Shape): number {
  return USUAL_SHARE * plusWork(planPlus(shape), shape)
}

/** The multiplications of the refinement, if no member stops early. */
function plusWork(plan: PlusPlan, { features, targets }: Shape): number {
  const perNeuron = 2 * features + (3 * targets) / plan.groups + 15
  const evaluation = (neurons: number): number =>
    neurons * (plan.rows * (perNeuron + neurons / 2) + 200 * features)
  const pair = evaluation(plan.hidden) + evaluation(SMOOTH_SIZE * plan.hidden)
  const passes = 1 - 1 / MOST_FOLDS + LAST_STRETCH
  return plan.groups * plan.folds * plan.membersPerFold * plan.evaluations * passes * pair
}

/** No less than what a fit on one thread takes of the kernel's memory. */
export function plusBytes(shape: Shape): number {
  const { rows, hidden } = planPlus(shape)
  const { features, targets } = shape
  const data = (MOST_FOLDS + 2) * (rows + 64) * (features + targets) * 12
  const side = Math.max(Math.min(features, shape.rows), 1000) + targets + 4
  const line = 2 * side * side * 8 + side * (2048 + 1000 * targets)
  const members = (rows + 512) * (hidden + targets + 4) * 9 + (features + 4) * (hidden * 8000 + 2048)
  return 2 ** 22 + data + line + members
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value))
}
