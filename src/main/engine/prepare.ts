import quickselect from 'quickselect'
import {
  signedLog,
  type CategoryInput,
  type Model,
  type ModelInput,
  type Network,
  type NumberInput,
} from '#shared/model.ts'
import type { ScalingName } from '#shared/settings.ts'
import { isNumeric, type LabelColumn, type NumericColumn } from '#shared/table.ts'
import { concatenate, pick } from './columns.ts'
import { createEncoder, featureCount } from './encode.ts'
import type { Problem } from './problem.ts'
import type { ExperimentData } from './samples.ts'
import { learnScaling, scaleInPlace, targetOf } from './scaling.ts'

export interface Prepared {
  problem: Problem
  /** Adds to a network that was fitted to the problem all else that prediction needs. */
  complete(network: Network): Omit<Model, 'version' | 'method'>
}

/** Chooses an input's logarithm, if any, from its training values. */
type LearnLog = (values: Float64Array) => NumberInput['log']

/** Learns the encoding and the scaling from the samples in `train`, and reads no other. */
export function prepare(
  data: ExperimentData,
  train: Int32Array,
  scaling: ScalingName,
  learnLog?: LearnLog,
): Prepared {
  const rows = train.map((sample) => data.rows[sample])
  const inputs = data.inputs.columns.map((column): ModelInput =>
    isNumeric(column) ? learnNumber(column, rows, scaling, learnLog) : learnCategory(column, rows),
  )
  const features = featureCount(inputs)
  const x = new Float64Array(rows.length * features)
  createEncoder(inputs, data.inputs)(rows, x)

  const y = data.samples.actual.map((values) => pick(values, train))
  const targets = data.samples.targets.map((name, index) => targetOf(name, scaleInPlace(y[index], scaling)))
  return {
    problem: { rows: rows.length, features, targets: targets.length, x, y: concatenate(y) },
    complete: (network) => ({ inputs, targets, network }),
  }
}

export function learnNumber(
  { name, values }: NumericColumn,
  rows: Int32Array,
  scaling: ScalingName,
  learnLog?: LearnLog,
): NumberInput {
  const present = new Float64Array(rows.length)
  let count = 0
  for (let i = 0; i < rows.length; i++) if (!Number.isNaN(values[rows[i]])) present[count++] = values[rows[i]]
  // A column with no value in these rows counts as a constant 0.
  const known = present.subarray(0, Math.max(1, count))
  const plain = learnScaling(known, scaling)
  const log = learnLog?.(known) ?? null
  const { offset, scale } = log
    ? learnScaling(
        known.map((value) => signedLog(value, log)),
        scaling,
      )
    : plain
  return { kind: 'number', name, ...plain, offset, scale, fill: median(known), log }
}

function learnCategory({ name, codes, levels }: LabelColumn, rows: Int32Array): CategoryInput {
  const seen = new Uint8Array(levels.length + 1)
  for (let i = 0; i < rows.length; i++) seen[codes[rows[i]] + 1] = 1
  // Sorted, because the column's own order is that of first appearance, in test rows too.
  const labels = levels.filter((_, code) => seen[code + 1]).sort()
  return { kind: 'category', name, levels: seen[0] ? [...labels, null] : labels }
}

/** Reorders `values`. */
function median(values: Float64Array): number {
  const upper = values.length >> 1
  const list = values as unknown as number[]
  quickselect(list, upper)
  if (values.length % 2 === 1) return values[upper]
  let lower = values[0]
  for (let i = 1; i < upper; i++) if (values[i] > lower) lower = values[i]
  return lower / 2 + values[upper] / 2
}
