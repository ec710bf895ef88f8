import { z } from 'zod'
import { AppError } from '#shared/errors.ts'
import { damage, exporterMessages } from '#shared/locales/exporters.ts'
import { METRICS, UNDEFINED_REASONS, type MetricName } from '#shared/metrics.ts'
import {
  ASSESSMENT_SOURCES,
  MODEL_FILE_FORMAT,
  MODEL_FILE_VERSION,
  type ModelFile,
} from '#shared/model-file.ts'
import { MODEL_VERSION } from '#shared/model.ts'
import { lagNames, stepNames } from '#shared/series.ts'
import { ACTIVATIONS, METHODS, RANGES } from '#shared/settings.ts'
import type { Text } from '#shared/text.ts'
import { listFeatures } from './features.ts'

// Zod's numbers are finite, which matters because JSON.parse reads 1e999 as Infinity.
const number = z.number()
const vector = z.array(number)
const matrix = z.array(vector)
const scaledColumn = { name: z.string(), min: number, max: number, offset: number, scale: number }

const inputSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('number'),
    ...scaledColumn,
    fill: number,
    log: z.object({ origin: number, width: number.positive() }).nullable(),
  }),
  z.object({ kind: z.literal('category'), name: z.string(), levels: z.array(z.string().nullable()).min(1) }),
])

const figures = Object.fromEntries(METRICS.map((name) => [name, number.nullable()]))
const metricsSchema = z.object({
  ...(figures as Record<MetricName, z.ZodNullable<z.ZodNumber>>),
  undefined: z.partialRecord(z.enum(METRICS), z.enum(UNDEFINED_REASONS)),
})

const seriesSchema = z.object({
  columns: z.array(z.string()).min(1),
  targets: z.array(z.string()).min(1),
  lags: z.int().min(RANGES.lags.min).max(RANGES.lags.max),
  horizon: z.int().min(RANGES.horizon.min).max(RANGES.horizon.max),
  time: z
    .object({
      name: z.string(),
      kind: z.enum(['date', 'number']),
      step: z.object({
        size: number.positive(),
        months: z.int().nonnegative(),
        closedDays: z.array(z.int().min(0).max(6)).max(6),
      }),
    })
    .nullable(),
})

const fileSchema: z.ZodType<ModelFile> = z.object({
  format: z.literal(MODEL_FILE_FORMAT),
  version: z.literal(MODEL_FILE_VERSION),
  name: z.string(),
  appVersion: z.string(),
  model: z.object({
    version: z.literal(MODEL_VERSION),
    method: z.enum(METHODS),
    inputs: z.array(inputSchema).min(1),
    targets: z.array(z.object(scaledColumn)).min(1),
    network: z.object({
      activation: z.enum(ACTIVATIONS),
      weights: matrix,
      biases: vector,
      outputWeights: matrix,
      linear: z.object({ weights: matrix, intercepts: vector }).nullable(),
    }),
    series: seriesSchema.optional(),
    missingCodes: z.array(z.string()).optional(),
  }),
  assessment: z
    .object({
      source: z.enum(ASSESSMENT_SOURCES),
      metrics: z.array(metricsSchema),
      residuals: z.array(z.array(number.nonnegative())),
    })
    .nullable(),
})

const tagSchema = z.object({ format: z.literal(MODEL_FILE_FORMAT) })
const versionSchema = z.object({ version: z.int() })

export function writeJson(file: ModelFile): string {
  return `${JSON.stringify(file, null, 2)}\n`
}

/** Refuses a damaged, foreign or newer file with the reason. What it returns is safe to predict with. */
export function parseModelFile(bytes: Uint8Array): ModelFile {
  const json = readJson(bytes)
  if (!tagSchema.safeParse(json).success) throw new AppError(exporterMessages.modelFileForeign())
  refuseNewer(json, MODEL_FILE_VERSION)
  refuseNewer((json as { model?: unknown }).model, MODEL_VERSION)

  const { data, error } = fileSchema.safeParse(json, { error: z.locales.en().localeError })
  if (error) {
    const [{ path, message }] = error.issues
    const chinese = fileSchema.safeParse(json, { error: z.locales.zhCN().localeError }).error
    refuse(z.core.toDotPath(path), { en: message, zh: chinese?.issues[0].message ?? message })
  }
  checkColumns(data)
  checkShapes(data)
  checkSeries(data)
  return data
}

function readJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes))
  } catch {
    throw new AppError(exporterMessages.modelFileNotJson())
  }
}

function refuseNewer(part: unknown, known: number): void {
  const found = versionSchema.safeParse(part).data?.version ?? known
  if (found > known) throw new AppError(exporterMessages.modelFileNewer({ found, known }))
}

function refuse(path: string, reason: Text): never {
  throw new AppError(exporterMessages.modelFileDamaged({ path, reason }))
}

function checkColumns({ model }: ModelFile): void {
  for (const role of ['inputs', 'targets'] as const) {
    const names = model[role].map(({ name }) => name)
    checkDistinct(`model.${role}`, names)
    model[role].forEach((column, index) => {
      if ('levels' in column) checkDistinct(`model.${role}[${index}].levels`, column.levels)
      else if (column.min > column.max) refuse(`model.${role}[${index}]`, damage.range)
    })
  }
}

function checkDistinct(path: string, names: (string | null)[]): void {
  if (new Set(names).size < names.length) refuse(path, damage.repeated)
}

function checkShapes({ model, assessment }: ModelFile): void {
  const { weights, biases, outputWeights, linear } = model.network
  const features = listFeatures(model).length
  const targets = model.targets.length
  if (biases.length === 0 && !linear) refuse('model.network', damage.empty)
  checkMatrix('model.network.weights', weights, biases.length, features)
  checkMatrix('model.network.outputWeights', outputWeights, biases.length, targets)
  if (linear) {
    checkMatrix('model.network.linear.weights', linear.weights, features, targets)
    checkLength('model.network.linear.intercepts', linear.intercepts, targets)
  }
  if (assessment) {
    checkLength('assessment.metrics', assessment.metrics, targets)
    checkLength('assessment.residuals', assessment.residuals, targets)
  }
}

function checkSeries({ model: { series, inputs, targets } }: ModelFile): void {
  if (!series) return
  const { columns, lags, horizon } = series
  const matches =
    inputs.length === columns.length * lags &&
    targets.length === series.targets.length * horizon &&
    series.targets.every((name, index) => name === columns[index]) &&
    columns.flatMap((name) => lagNames(name, lags)).every((name, index) => name === inputs[index].name) &&
    series.targets
      .flatMap((name) => stepNames(name, horizon))
      .every((name, index) => name === targets[index].name)
  if (!matches) refuse('model.series', damage.series)
}

function checkMatrix(path: string, values: number[][], rows: number, columns: number): void {
  checkLength(path, values, rows)
  values.forEach((row, index) => checkLength(`${path}[${index}]`, row, columns))
}

function checkLength(path: string, values: unknown[], expected: number): void {
  if (values.length !== expected) refuse(path, damage.length(expected, values.length))
}
