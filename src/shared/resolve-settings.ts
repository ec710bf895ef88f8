import { AppError } from './errors.ts'
import { settingsMessages, type SettingName } from './locales/settings.ts'
import { trainingLimitMessages } from './locales/training-limits.ts'
import { plusBytes } from './plus-plan.ts'
import type { Dataset } from './records.ts'
import { resolveColumns } from './resolve-columns.ts'
import {
  ACTIVATIONS,
  DEFAULTS,
  FITNESSES,
  isOptimizer,
  METHODS,
  RANGES,
  SCALINGS,
  SPLITS,
} from './settings.ts'
import type { Method, Settings, SettingsRequest } from './settings.ts'
import { holdsTimesOfDay } from './series.ts'
import { checkSplitSize } from './split-sizes.ts'
import type { ColumnSummary } from './table.ts'
import type { Message } from './text.ts'
import { KERNEL_MEMORY_LIMIT, trainingBytes } from './training-memory.ts'

/** With nearly as many neurons as rows, a network only memorises. */
const ROWS_PER_NEURON = 4

/** The changes of a series are often mostly noise, so by default each run also tries these sizes. */
const SMALLER_FOR_SERIES = [2, 6]

const TIME_NAME = /^(t|time|timestamp|year|month|week|day|hour|period|时间|时刻|年|年份|年度)($|[ _(（/[])/i

/** A mutant takes three members other than its parent. */
const DE_MIN_POPULATION = 4

/**
 * Fills in every default, and throws an AppError that names the first bad setting. It reads no cells, so
 * a form can call it on each keystroke. Resolving its result changes nothing.
 */
export function resolveSettings(
  request: SettingsRequest,
  dataset: Dataset,
): { settings: Settings; notices: Message[] } {
  checkValues(request)
  const { targets, inputs, notices } = resolveColumns(request, dataset)
  const series = { lags: request.lags ?? null, horizon: request.horizon ?? DEFAULTS.horizon }
  const split = {
    ...resolveOrder(request, dataset, targets, notices),
    ...resolveTestRows(request, dataset, notices),
  }

  const rows = dataset.rows - targets.reduce((most, { missing }) => Math.max(most, missing), 0)
  const trainingRows = checkSplitSize(rows, { ...split, ...series })
  const baselines: Method[] = series.lags === null ? [] : ['persistence']

  const settings: Settings = {
    targets: targets.map(({ name }) => name),
    inputs: inputs.map(({ name }) => name),
    methods: [...new Set(request.methods ?? [...baselines, ...DEFAULTS.methods])],
    ...split,
    group: request.group ?? null,
    ...series,
    hidden: [...new Set(request.hidden ?? defaultHidden(trainingRows, series))],
    activation: [...new Set(request.activation ?? [DEFAULTS.activation])],
    population: request.population ?? DEFAULTS.population,
    iterations: request.iterations ?? DEFAULTS.iterations,
    ridge: request.ridge ?? DEFAULTS.ridge,
    scaling: request.scaling ?? DEFAULTS.scaling,
    fitness: request.fitness ?? DEFAULTS.fitness,
    innerFolds: request.innerFolds ?? DEFAULTS.innerFolds,
    repeats: request.repeats ?? DEFAULTS.repeats,
    seed: request.seed ?? DEFAULTS.seed,
  }
  checkCombinations(settings)
  checkMemory(settings, inputs, rows)

  const neurons = Math.max(...settings.hidden)
  if (neurons >= trainingRows) notices.push(settingsMessages.moreNeuronsThanRows({ neurons, trainingRows }))
  if (settings.lags === 1) notices.push(settingsMessages.oneLag())
  return { settings, notices }
}

function defaultHidden(
  trainingRows: number,
  { lags, horizon }: Pick<Settings, 'lags' | 'horizon'>,
): number[] {
  const usual = Math.max(1, Math.min(DEFAULTS.hidden, Math.floor(trainingRows / ROWS_PER_NEURON)))
  const canHoldOut = lags !== null && trainingRows >= 2 * horizon
  return [...SMALLER_FOR_SERIES.filter((size) => canHoldOut && size < usual), usual]
}

function checkValues(request: SettingsRequest): void {
  for (const setting of Object.keys(RANGES) as (keyof typeof RANGES)[]) {
    const { min, max } = RANGES[setting]
    const whole = setting !== 'ridge'
    for (const value of [request[setting] ?? []].flat()) {
      if (value >= min && value <= max && (!whole || Number.isInteger(value))) continue
      throw new AppError(settingsMessages.settingOutOfRange({ setting, value, min, max, whole }))
    }
  }

  const choices = {
    methods: METHODS,
    activation: ACTIVATIONS,
    scaling: SCALINGS,
    fitness: FITNESSES,
    split: SPLITS,
  }
  for (const setting of Object.keys(choices) as (keyof typeof choices)[]) {
    const known: readonly string[] = choices[setting]
    const value = [request[setting] ?? []].flat().find((choice) => !known.includes(choice))
    if (value !== undefined) throw new AppError(settingsMessages.unknownChoice({ setting, value, known }))
  }

  for (const setting of ['methods', 'hidden', 'activation'] as const) {
    if (request[setting]?.length === 0) throw new AppError(settingsMessages.nothingChosen({ setting }))
  }

  const testSize = request.testSize ?? DEFAULTS.testSize
  if (!(testSize > 0 && (testSize < 1 || Number.isSafeInteger(testSize)))) {
    throw new AppError(settingsMessages.badTestSize({ testSize }))
  }
}

function resolveOrder(
  request: SettingsRequest,
  dataset: Dataset,
  targets: ColumnSummary[],
  notices: Message[],
): Pick<Settings, 'split' | 'time'> {
  const timed = (['lags', 'time'] as const).find((setting) => isGiven(request[setting]))
  if (request.split === 'random') {
    if (timed) throw new AppError(settingsMessages.randomSplitOfSeries({ setting: timed }))
    return { split: 'random', time: null }
  }
  // Asking for groups says that they, and not time, are what ties rows together.
  const isOrdered = timed !== undefined || request.split === 'ordered'
  if (request.time !== undefined || (!isOrdered && isGiven(request.group))) {
    return { split: isOrdered ? 'ordered' : 'random', time: request.time ?? null }
  }

  const clock = timed
    ? guessSeriesClock(request, dataset, targets)
    : datesOf(dataset).find(({ order }) => order)
  if (!clock) return { split: isOrdered ? 'ordered' : 'random', time: null }
  const announce = isOrdered ? settingsMessages.defaultTime : settingsMessages.splitInDateOrder
  notices.push(announce({ name: clock.name }))
  return { split: 'ordered', time: clock.name }
}

function datesOf({ columns }: Dataset): ColumnSummary[] {
  return columns.filter(({ leftOut, min, max }) => leftOut === 'date' && min !== max)
}

/** Rising numbers that must repeat, such as the year beside a month, leave the order to the file. */
function guessSeriesClock(
  { ignore }: SettingsRequest,
  dataset: Dataset,
  targets: ColumnSummary[],
): ColumnSummary | undefined {
  const counters = dataset.columns.filter(({ name, order, min, max }) => {
    const span = (max ?? 0) - (min ?? 0) + 1
    return TIME_NAME.test(name) && (order === 'descending' || (order === 'ascending' && span >= dataset.rows))
  })
  const free = [...datesOf(dataset), ...counters].filter(
    (column) => !targets.includes(column) && !ignore?.includes(column.name),
  )
  return free.find(({ order }) => order) ?? free.find((column) => !holdsTimesOfDay(column))
}

function resolveTestRows(
  request: SettingsRequest,
  dataset: Dataset,
  notices: Message[],
): Pick<Settings, 'testSize' | 'folds' | 'testDataset'> {
  const { testSize = null, folds = null, testDataset = null } = request
  const given = (['testSize', 'folds', 'testDataset'] as const).filter((name) => isGiven(request[name]))
  if (given.length > 1) throw conflict(given[0], given[1])
  if (testDataset === dataset.id) throw new AppError(settingsMessages.testFileIsTrainingFile())
  if (given.length === 1) return { testSize, folds, testDataset }

  if (dataset.testDataset === null || request.testDataset === null || request.split !== undefined) {
    return { testSize: DEFAULTS.testSize, folds, testDataset }
  }
  notices.push(settingsMessages.readyMadeTestRows())
  return { testSize, folds, testDataset: dataset.testDataset }
}

function checkCombinations({ methods, population, lags, horizon, group }: Settings): void {
  if (methods.includes('de') && population < DE_MIN_POPULATION) {
    throw new AppError(settingsMessages.populationTooSmallForDe({ population, min: DE_MIN_POPULATION }))
  }
  if (lags !== null && group !== null) throw conflict('lags', 'group')
  if (lags === null && horizon !== DEFAULTS.horizon) throw new AppError(settingsMessages.horizonNeedsLags())
  if (lags === null && methods.includes('persistence')) {
    throw new AppError(settingsMessages.persistenceNeedsLags())
  }
}

/** Counts all rows, as a final model trains on them all. */
function checkMemory(settings: Settings, inputs: ColumnSummary[], rows: number): void {
  const { methods, lags, horizon, population, fitness, innerFolds } = settings
  const columns = inputs.reduce(
    (sum, { levels, missing }) => sum + (levels === null ? 1 : levels + Math.sign(missing)),
    0,
  )
  const features = columns * (lags ?? 1)
  const targets = settings.targets.length * horizon
  const hidden = Math.max(...settings.hidden)
  const bytesOf = (method: Method): number => {
    if (method === 'gwo-plus') return plusBytes({ rows, features, targets })
    return isOptimizer(method)
      ? trainingBytes(rows, features, targets, hidden, population, fitness === 'cv' ? innerFolds : 0)
      : trainingBytes(rows, features, targets, method === 'linear' ? features + 1 : hidden, 1)
  }
  for (const bytes of methods.filter((name) => name !== 'persistence').map(bytesOf)) {
    if (bytes > KERNEL_MEMORY_LIMIT) throw new AppError(trainingLimitMessages.kernelMemoryFull({ bytes }))
  }
}

function conflict(first: SettingName, second: SettingName): AppError {
  return new AppError(settingsMessages.conflictingSettings({ first, second }))
}

function isGiven(value: unknown): boolean {
  return value !== undefined && value !== null
}
