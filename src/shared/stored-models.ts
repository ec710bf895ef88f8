import type { Assessment } from './model-file.ts'
import type { Model } from './model.ts'

/** A model of this workspace: that of a run, or one that was imported. */
export type StoredModel = { run: number } | { imported: number }

/** What a page shows of a model: all but its weights and residuals. */
export interface ModelSummary extends Pick<Model, 'method' | 'inputs' | 'targets'> {
  stored: StoredModel
  kind: 'final' | 'imported' | 'run'
  name: string
  /** Null for an imported model. */
  experiment: number | null
  assessment: Omit<Assessment, 'residuals'> | null
}

export interface ModelDetails extends ModelSummary, Pick<Model, 'series'> {
  hidden: number
  activation: Model['network']['activation']
  /** How many residuals the intervals are made from. */
  heldOutRows: number
}

/** More would only make a model file heavy: with this many, a 90% interval is right to 0.3 points. */
const MOST_RESIDUALS = 50_000

/** The held-out rows whose residuals a model keeps. They are picked by position, never by their error. */
export function calibrationRows(heldOut: Int32Array): Int32Array {
  return spreadOver(heldOut, MOST_RESIDUALS)
}

/** At most `count` of the rows, evenly spaced. */
export function spreadOver(rows: Int32Array, count: number): Int32Array {
  if (rows.length <= count) return rows
  return Int32Array.from({ length: count }, (_, i) => rows[Math.floor((i * rows.length) / count)])
}

/** The samples on one side of a run's split. */
export function samplesOn(sides: Uint8Array, side: number): Int32Array {
  const found = new Int32Array(sides.length)
  let count = 0
  for (let sample = 0; sample < sides.length; sample++) if (sides[sample] === side) found[count++] = sample
  return found.subarray(0, count)
}
