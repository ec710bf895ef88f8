// Ridge regression on [H X 1] and its refinement by L-BFGS, for several networks side by side.
import type { Network } from '#shared/model.ts'
import type { Activation } from '#shared/settings.ts'
import type { Problem } from '../problem.ts'
import { loadScreen } from './batches.ts'
import { allocate, allocateZeros, doubles, kernel, LINE, place, residentVector } from './kernel.ts'
import { withScratch, words, type Address } from './kernel.ts'
import { allocateWorkspaces, loadProblem, type LoadedProblem } from './load.ts'
import { shareOut } from './team.ts'

/** With a smaller ridge for each column, the rounding errors of single precision would show. */
const SINGLE_PRECISION_RIDGE = 4e-8

export interface Design {
  hidden: number
  activation: Activation
  /** Whether the inputs also reach the outputs directly. */
  isDirect: boolean
}

/** Its `neurons` counts the columns of [H X 1]. */
export type LoadedDesign = LoadedProblem & Design

/** A hidden layer, neuron by neuron, and the rows that it is fitted to. */
export interface Fitting {
  problem: LoadedDesign
  weights: Float64Array
}

/** A fitting that L-BFGS works on. Its arrays live in the kernel's memory, and `descend` updates them. */
export interface Descent extends Fitting {
  /** Each weight w adds decay · w² / variance to the loss. */
  variances: Float64Array
  outputs: Float64Array
  state: Address
}

export interface Penalty {
  ridge: number
  decay: number
}

export function loadDesign(problem: Problem, design: Design, rows?: Int32Array): LoadedDesign {
  const neurons = design.hidden + (design.isDirect ? problem.features : 0) + 1
  const loaded = loadProblem(problem, { neurons, activation: design.activation, ridge: 0 }, rows)
  loadScreen(loaded)
  return { ...design, ...loaded }
}

/** For each fitting, the output weights for each of `ridges`. All have one design. */
export function fitRidges(fittings: Fitting[], ridges: number[], threads: number): Float64Array[][] {
  return withScratch(() => {
    const [{ problem, weights }] = fittings
    const size = problem.neurons * problem.targets
    const jobs = fittings.map((fitting) => ({ ...fitting, outputs: residentVector(size * ridges.length) }))
    run('fitRidges', jobs, ridges, threads, weights.byteLength)
    return jobs.map(({ outputs }) => ridges.map((_, i) => outputs.slice(i * size, (i + 1) * size)))
  })
}

export function startDescent({ problem, weights }: Fitting, variances: Float64Array): Descent {
  const state = allocateZeros(kernel().routines.descentBytes(weights.length) >>> 0)
  const descent = {
    problem,
    state,
    weights: residentVector(weights.length),
    variances: doubles(state + LINE, weights.length),
    outputs: residentVector(problem.neurons * problem.targets),
  }
  descent.weights.set(weights)
  descent.variances.set(variances)
  return descent
}

/** Gives each descent about `evaluations` more, the first of them where it stands. Returns how many they took. */
export function descend(descents: Descent[], penalty: Penalty, evaluations: number, threads: number): number {
  // The first fields of a Descent of assembly/lbfgs.ts.
  const counters = descents.map(({ state }) => new Int32Array(kernel().memory.buffer, state + 16, 1))
  for (const { state } of descents) doubles(state, 1)[0] = penalty.decay
  for (const counter of counters) counter[0] = evaluations
  const bytes = descents.map(({ problem }) => kernel().routines.gradientBytes(problem.address) >>> 0)
  withScratch(() => run('descend', descents, [penalty.ridge], threads, Math.max(...bytes)))
  return counters.reduce((sum, [left]) => sum + evaluations - left, 0)
}

function run(
  routine: 'fitRidges' | 'descend',
  jobs: (Fitting & { outputs: Float64Array; state?: Address })[],
  ridges: number[],
  threads: number,
  extraBytes: number,
): void {
  const [{ problem: first }] = jobs
  const precision = Math.min(...ridges) < SINGLE_PRECISION_RIDGE * first.neurons ? 8 : 4
  const ridgeList = place(Float64Array.from(ridges))
  const records = allocate(jobs.length * LINE)
  // A record is a Fitting of assembly/ridge.ts.
  jobs.forEach(({ problem, weights, outputs, state = 0 }, i) => {
    const inputs = [problem.address, problem.hidden, place(weights), ridgeList]
    words(records + i * LINE, 8).set([...inputs, place(outputs), ridges.length, precision, state])
  })
  const workspaces = allocateWorkspaces(first, Math.min(threads, jobs.length), extraBytes)
  shareOut({ routine, records, count: jobs.length, common: 0, ...workspaces })
}

export function networkOf({ problem, weights }: Fitting, outputs: Float64Array): Network {
  const { hidden, features, neurons, targets, activation, isDirect } = problem
  const outputsOf = (column: number): number[] => {
    const row = new Array<number>(targets)
    for (let target = 0; target < targets; target++) row[target] = outputs[target * neurons + column]
    return row
  }
  return {
    activation,
    ...splitLayer(weights, features),
    outputWeights: Array.from({ length: hidden }, (_, neuron) => outputsOf(neuron)),
    linear: {
      weights: Array.from({ length: features }, (_, feature) =>
        isDirect ? outputsOf(hidden + feature) : new Array<number>(targets).fill(0),
      ),
      intercepts: outputsOf(neurons - 1),
    },
  }
}

/** A layer lists each neuron's input weights and then its bias. */
export function splitLayer(layer: Float64Array, features: number): Pick<Network, 'weights' | 'biases'> {
  const starts = Array.from({ length: layer.length / (features + 1) }, (_, neuron) => neuron * (features + 1))
  return {
    weights: starts.map((start) => Array.from(layer.subarray(start, start + features))),
    biases: starts.map((start) => layer[start + features]),
  }
}
