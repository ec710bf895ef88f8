import type { WriteSheet } from 'hucre'
import { colToLetter } from 'hucre/xlsx'
import { workbookWords as words } from '#shared/locales/exporters.ts'
import type { Model } from '#shared/model.ts'
import type { Language, Text } from '#shared/text.ts'
import { listFeatures } from './features.ts'
import { cellMap, HEADING, numberCell, textCell, type SheetCell } from './xlsx-cells.ts'

export const PARAMETERS = ['name', 'level', 'fill', 'origin', 'width', 'offset', 'scale'] as const
type Parameter = (typeof PARAMETERS)[number]

/** The sheet that holds the model's numbers, and absolute references into it. */
export interface ModelSheet {
  sheet: WriteSheet
  /** Of one feature, or of `count` from it on. */
  feature(index: number, parameter: Parameter, count?: number): string
  target(index: number, parameter: Parameter): string
  /** Features × neurons. */
  weights: string
  biases: string
  outputWeights(target: number): string
  linearWeights(target: number): string
  intercept(target: number): string
}

/**
 * One table: a row a feature, a row of biases, then a row a target; after the scaling come a column a linear
 * term and a column a neuron. Numbers live in cells because Excel cuts those in a formula to 15 digits.
 */
export function layOutModel(model: Model, language: Language): ModelSheet {
  const { weights, biases, outputWeights, linear } = model.network
  const features = listFeatures(model)
  const linearTargets = linear ? model.targets : []
  const heading = (text: Text): SheetCell => textCell(text[language], HEADING)
  const numbers = (values: (number | undefined)[]): SheetCell[] => values.map((value) => numberCell(value))
  const blanks = (count: number): SheetCell[] => Array(count).fill(null)

  const rows = [
    [
      ...PARAMETERS.map((parameter) => heading(words.parameters[parameter])),
      ...linearTargets.map(({ name }) => heading(words.linearTerm(name))),
      ...biases.map((_, neuron) => heading(words.neuron(neuron + 1))),
    ],
    ...features.map(({ input, level }, index) => [
      textCell(input.name),
      ...(level
        ? [level.label === null ? null : textCell(level.label), ...blanks(5)]
        : numbers([undefined, input.fill, input.log?.origin, input.log?.width, input.offset, input.scale])),
      ...numbers([...(linear?.weights[index] ?? []), ...weights.map((row) => row[index])]),
    ]),
    [heading(words.bias), ...blanks(6), ...numbers([...(linear?.intercepts ?? []), ...biases])],
    ...model.targets.map(({ name, offset, scale }, index) => [
      textCell(name, HEADING),
      ...blanks(4),
      ...numbers([offset, scale]),
      ...blanks(linearTargets.length),
      ...numbers(outputWeights.map((row) => row[index])),
    ]),
  ]

  const name = words.sheets.model[language]
  const area = (row: number, column: number, height = 1, width = 1): string => {
    const last = height * width > 1 ? `:$${colToLetter(column + width - 1)}$${row + height}` : ''
    return `'${name}'!$${colToLetter(column)}$${row + 1}${last}`
  }
  const biasRow = 1 + features.length
  const firstLinear = PARAMETERS.length
  const firstNeuron = firstLinear + linearTargets.length
  return {
    sheet: {
      name,
      cells: cellMap(rows),
      columns: rows[0].map((_, column) => ({ width: column === 0 ? 24 : 13 })),
      freezePane: { rows: 1, columns: 1 },
      // Without a password: it only guards against a slip of the hand.
      protection: { sheet: true },
    },
    feature: (index, parameter, count) => area(1 + index, PARAMETERS.indexOf(parameter), count),
    target: (index, parameter) => area(biasRow + 1 + index, PARAMETERS.indexOf(parameter)),
    weights: area(1, firstNeuron, features.length, biases.length),
    biases: area(biasRow, firstNeuron, 1, biases.length),
    outputWeights: (target) => area(biasRow + 1 + target, firstNeuron, 1, biases.length),
    linearWeights: (target) => area(1, firstLinear + target, features.length),
    intercept: (target) => area(biasRow, firstLinear + target),
  }
}
