import { signedLog, type Model, type NumberInput } from '#shared/model.ts'
import type { Activation } from '#shared/settings.ts'
import { codeLevels, listFeatures } from './features.ts'

/** One plausible row, worked through: what a usage example passes, and a workbook shows before it recalculates. */
export interface Example {
  /** With categories as labels, and null for a missing one. */
  cells: (number | string | null)[]
  /** With categories as codes. */
  numbers: number[]
  features: number[]
  outputs: number[]
}

const ACTIVATE: Record<Activation, (z: number) => number> = {
  sigmoid: (z) => 1 / (1 + Math.exp(-z)),
  tanh: Math.tanh,
  sine: Math.sin,
  relu: (z) => Math.max(z, 0),
  hardlim: (z) => Number(z >= 0),
}

export function workExample(model: Model): Example {
  const picks = model.inputs.map((input) => {
    if (input.kind === 'number') return { cell: typicalValue(input), number: typicalValue(input) }
    const levels = codeLevels(input)
    const { label, code } = levels.find((level) => level.label !== null) ?? levels[0]
    return { cell: label, number: code }
  })
  const numbers = picks.map(({ number }) => number)
  const features = encodeRow(model, numbers)
  return { cells: picks.map(({ cell }) => cell), numbers, features, outputs: outputsOf(model, features) }
}

/** The features of one row of numbers, in which NaN is a missing value. */
export function encodeRow(model: Model, numbers: number[]): number[] {
  return listFeatures(model).map(({ column, input, level }) => {
    const value = numbers[column]
    if (level) return Number(level.label === null ? Number.isNaN(value) : value === level.code)
    const filled = Number.isNaN(value) ? input.fill : value
    const evened = input.log ? signedLog(filled, input.log) : filled
    return (evened - input.offset) * input.scale
  })
}

function typicalValue({ fill, min, max }: NumberInput): number {
  const short = Number(fill.toPrecision(4))
  return short >= min && short <= max ? short : fill
}

function outputsOf({ network, targets }: Model, features: number[]): number[] {
  const { activation, weights, biases, outputWeights, linear } = network
  const hidden = weights.map((row, neuron) =>
    ACTIVATE[activation](row.reduce((sum, weight, index) => sum + weight * features[index], biases[neuron])),
  )
  return targets.map(({ scale, offset }, target) => {
    const weigh = (values: number[], matrix: number[][]): number =>
      values.reduce((sum, value, index) => sum + value * matrix[index][target], 0)
    const direct = linear ? weigh(features, linear.weights) + linear.intercepts[target] : 0
    return (weigh(hidden, outputWeights) + direct) * scale + offset
  })
}
