export const RIVALS = ['igwo', 'pso', 'woa', 'ssa', 'de', 'random'] as const
export const OPTIMIZERS = ['gwo', ...RIVALS] as const
export type OptimizerName = (typeof OPTIMIZERS)[number]

export const METHODS = ['persistence', 'linear', 'elm', 'gwo', 'gwo-plus', ...RIVALS] as const
export type Method = (typeof METHODS)[number]

export const ACTIVATIONS = ['sigmoid', 'tanh', 'sine', 'relu', 'hardlim'] as const
export type Activation = (typeof ACTIVATIONS)[number]

/** To [-1, 1], to [0, 1], or to mean 0 and standard deviation 1. */
export const SCALINGS = ['symmetric', 'unit', 'zscore'] as const
export type ScalingName = (typeof SCALINGS)[number]

/** What a search minimises: the training error, or the k-fold error inside the training rows. */
export const FITNESSES = ['train', 'cv'] as const
export type Fitness = (typeof FITNESSES)[number]

export const SPLITS = ['random', 'ordered'] as const
export type SplitOrder = (typeof SPLITS)[number]

/** The range of each numeric setting, for the checks, the form and the command line's help alike. */
export const RANGES = {
  hidden: { min: 1, max: 2000 },
  population: { min: 3, max: 1000 },
  iterations: { min: 1, max: 100_000 },
  ridge: { min: 0, max: 1e6 },
  innerFolds: { min: 2, max: 20 },
  folds: { min: 2, max: 100 },
  lags: { min: 1, max: 2000 },
  horizon: { min: 1, max: 500 },
  repeats: { min: 1, max: 1000 },
  seed: { min: 0, max: 2 ** 31 - 1 },
} as const

export const DEFAULTS = {
  methods: ['linear', 'elm', 'gwo', 'gwo-plus'],
  testSize: 0.2,
  horizon: 1,
  hidden: 20,
  activation: 'sigmoid',
  population: 20,
  iterations: 50,
  ridge: 0,
  scaling: 'symmetric',
  fitness: 'train',
  innerFolds: 5,
  repeats: 1,
  seed: 1,
} as const

/** An experiment's settings with every default filled in: all that it takes to repeat the experiment. */
export interface Settings {
  targets: string[]
  inputs: string[]
  methods: Method[]

  /** An ordered split tests on the last rows, and its folds each train on the rows before their own. */
  split: SplitOrder
  /** The column that puts the rows in order. Null means the order of the file. */
  time: string | null
  /** A count of rows, or a fraction below 1. Null with `folds` or `testDataset`, and 0 for a final model. */
  testSize: number | null
  folds: number | null
  /** Rows that share a value of this column stay on one side. */
  group: string | null
  /** The dataset that holds the test rows, when they come from a separate file. */
  testDataset: number | null

  /** Makes the table a time series: this many past values of each input predict `horizon` steps ahead. */
  lags: number | null
  horizon: number

  /** More than one pair of these two is a sweep, which each run settles on held-out training rows. */
  hidden: number[]
  activation: Activation[]
  population: number
  iterations: number
  ridge: number
  scaling: ScalingName
  fitness: Fitness
  innerFolds: number

  repeats: number
  /** Repeat i uses seed + i, for its split and its search. */
  seed: number
}

/** What the user chose. Whatever is left out takes its default. */
export type SettingsRequest = Partial<Settings> & { ignore?: string[] }

/** One run of an experiment. */
export interface RunPlan {
  method: Method
  repeat: number
  fold: number | null
  seed: number
}

/** Split by split, so that a cancelled experiment still has every method on the same rows. */
export function planRuns({ methods, repeats, folds, seed }: Settings): RunPlan[] {
  const foldIndices = folds === null ? [null] : [...Array(folds).keys()]
  return [...Array(repeats).keys()].flatMap((repeat) =>
    foldIndices.flatMap((fold) => methods.map((method) => ({ method, repeat, fold, seed: seed + repeat }))),
  )
}

/** The settings of one run of `method` that trains on every row, those of a separate test file too. */
export function finalSettings(settings: Settings, method: Method): Settings {
  return { ...settings, methods: [method], testSize: 0, folds: null, repeats: 1 }
}

export function isOptimizer(method: Method): method is OptimizerName {
  return OPTIMIZERS.some((name) => name === method)
}

/** Whether the method searches for its hidden weights, and so has a convergence curve. */
export function hasSearch(method: Method): boolean {
  return method !== 'persistence' && method !== 'linear' && method !== 'elm'
}
