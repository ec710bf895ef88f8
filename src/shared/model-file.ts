import type { Metrics } from './metrics.ts'
import type { Model } from './model.ts'

export const EXPORT_FORMATS = ['json', 'onnx', 'python', 'matlab', 'c', 'xlsx'] as const
export type ExportFormat = (typeof EXPORT_FORMATS)[number]

/** Without the dot. */
export const EXPORT_EXTENSIONS: Record<ExportFormat, string> = {
  json: 'json',
  onnx: 'onnx',
  python: 'py',
  matlab: 'm',
  c: 'c',
  xlsx: 'xlsx',
}

export const MODEL_FILE_FORMAT = 'gwo-elm-model'
export const MODEL_FILE_VERSION = 1

/** The run's own test rows or, for a final model, the rows that its experiment held out. */
export const ASSESSMENT_SOURCES = ['test', 'experiment'] as const

/** How the model did on rows that it was not trained on. Both lists follow the model's targets. */
export interface Assessment {
  source: (typeof ASSESSMENT_SOURCES)[number]
  metrics: Metrics[]
  /** |actual - predicted| of each held-out row, in any order: what conformal intervals are made from. */
  residuals: number[][]
}

/** A model as it leaves a workspace. The JSON export is exactly this; docs/exporting.md describes it. */
export interface ModelFile {
  format: typeof MODEL_FILE_FORMAT
  version: typeof MODEL_FILE_VERSION
  name: string
  appVersion: string
  model: Model
  /** Null when no row was held out. */
  assessment: Assessment | null
}

/** A file name that suits every format: MATLAB calls it, Python imports it, and no keyword ends in `_model`. */
export function suggestFileName(modelName: string, format: ExportFormat): string {
  const words = (modelName.toLowerCase().match(/[a-z][a-z0-9]*|(?<=[a-z].*)\d+/g) ?? []).filter(
    (word) => word !== 'model',
  )
  return `${words.join('_').slice(0, 40) || 'elm'}_model.${EXPORT_EXTENSIONS[format]}`
}
