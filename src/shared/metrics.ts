export const METRICS = ['mse', 'rmse', 'mae', 'mape', 'r2', 'r', 'bias', 'rpd'] as const
export type MetricName = (typeof METRICS)[number]

export const UNDEFINED_REASONS = [
  'zeroActual',
  'constantActual',
  'constantPrediction',
  'zeroError',
  'overflow',
] as const
export type UndefinedReason = (typeof UNDEFINED_REASONS)[number]

/** In the target's own units; MAPE is a percentage. A null figure has its reason in `undefined`. */
export type Metrics = Record<MetricName, number | null> & {
  undefined: Partial<Record<MetricName, UndefinedReason>>
}

/** Keyed by target name. `test` is empty for a final model, which trains on every row. */
export interface RunMetrics {
  train: Record<string, Metrics>
  test: Record<string, Metrics>
}
