import type { CategoryInput, Model, NumberInput } from '#shared/model.ts'

/** A level of a category, and the number that stands for it where a format takes only numbers. */
export interface CodedLevel {
  /** Null, with a code of NaN, for the missing level. */
  label: string | null
  code: number
}

/** One column of the network's x, and the place among the model's inputs of the value it is made from. */
export type Feature =
  | { column: number; input: NumberInput; level: null }
  | { column: number; input: CategoryInput; level: CodedLevel }

export function listFeatures({ inputs }: Model): Feature[] {
  return inputs.flatMap((input, column): Feature[] =>
    input.kind === 'number'
      ? [{ column, input, level: null }]
      : codeLevels(input).map((level) => ({ column, input, level })),
  )
}

/**
 * A label that is a number is its own code, so that passing 4 for "4 cylinders" cannot mean the fifth level.
 * The other labels count up from 0 through the codes that are left.
 */
export function codeLevels({ levels }: CategoryInput): CodedLevel[] {
  const taken = new Set<number>()
  const ownCodes = levels.map((label) => {
    const code = label === null ? null : labelAsNumber(label)
    if (code === null || taken.has(code)) return null
    taken.add(code)
    return code
  })
  let next = 0
  return levels.map((label, index) => {
    if (label === null) return { label, code: NaN }
    while (taken.has(next)) next++
    return { label, code: ownCodes[index] ?? next++ }
  })
}

export function labelAsNumber(label: string): number | null {
  const isDecimal = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(label)
  return isDecimal && Number.isFinite(Number(label)) ? Number(label) : null
}

export function hasLogInput({ inputs }: Model): boolean {
  return inputs.some((input) => input.kind === 'number' && input.log !== null)
}

export function hasInput({ inputs }: Model, kind: 'number' | 'category'): boolean {
  return inputs.some((input) => input.kind === kind)
}
