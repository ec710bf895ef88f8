import type { Series } from './series.ts'
import type { Activation, Method } from './settings.ts'

/** scaled = (value - offset) * scale. A column that was constant in training has a scale of 0. */
export interface Scaling {
  offset: number
  scale: number
}

/** One feature: a missing value becomes `fill`, then `log` applies if it is set, then the scaling. */
export interface NumberInput extends Scaling {
  kind: 'number'
  name: string
  /** The range of the training rows. */
  min: number
  max: number
  fill: number
  /** Evens out a skewed input: sign(d) * ln(1 + |d|), with d = (value - origin) / width. */
  log: { origin: number; width: number } | null
}

export function signedLog(value: number, { origin, width }: NonNullable<NumberInput['log']>): number {
  const distance = (value - origin) / width
  return Math.sign(distance) * Math.log1p(Math.abs(distance))
}

/**
 * One feature a level: 1 for the row's level and 0 for the others. A null level stands for a missing
 * cell. A value that matches no level gives all zeros.
 */
export interface CategoryInput {
  kind: 'category'
  name: string
  levels: (string | null)[]
}

export type ModelInput = NumberInput | CategoryInput

/** value = output * scale + offset. */
export interface ModelTarget {
  name: string
  min: number
  max: number
  offset: number
  scale: number
}

/**
 * outputs = g(x Wᵀ + b) β + x L + c, for a row x of R features, with N hidden neurons and S targets.
 * A classic ELM has only the first term, and a linear model has N = 0.
 */
export interface Network {
  activation: Activation
  /** W, N × R. */
  weights: number[][]
  /** b, N. */
  biases: number[]
  /** β, N × S. */
  outputWeights: number[][]
  /** L, R × S, and c, S. */
  linear: { weights: number[][]; intercepts: number[] } | null
}

export const MODEL_VERSION = 1

/** All that prediction needs, as plain JSON, learned from training rows alone. Features follow `inputs`. */
export interface Model {
  version: typeof MODEL_VERSION
  method: Method
  inputs: ModelInput[]
  targets: ModelTarget[]
  network: Network
  /** Present when the inputs are past values of a time series, and the targets its next ones. */
  series?: Series
  /** What stood for a missing cell in the training file. A file to predict is read with them too. */
  missingCodes?: string[]
}
