import { workbookWords as words } from '#shared/locales/exporters.ts'
import type { Model } from '#shared/model.ts'
import type { Activation } from '#shared/settings.ts'
import type { Language, Text } from '#shared/text.ts'
import { labelAsNumber, listFeatures, type Feature } from './features.ts'
import { joinParts } from './source-text.ts'
import type { ModelSheet } from './xlsx-model-sheet.ts'

/** Each works on a whole row of neurons. EXP would overflow into #NUM!, so the sigmoid goes through TANH. */
const ACTIVATE: Record<Activation, (z: string) => string> = {
  sigmoid: (z) => `0.5+0.5*TANH(0.5*(${z}))`,
  tanh: (z) => `TANH(${z})`,
  sine: (z) => `SIN(${z})`,
  relu: (z) => `(${z}>0)*(${z})`,
  hardlim: (z) => `1*(${z}>=0)`,
}

/** The ranges that one row's formulas read, on its own sheet. */
export interface RowRanges {
  inputs: string
  features: string
  minima: string
  maxima: string
}

export function featureFormula(
  { input, level }: Feature,
  index: number,
  cell: string,
  at: ModelSheet,
): string {
  const isMissing = `TRIM(${cell})=""`
  if (level) {
    if (level.label === null) return `1*(${isMissing})`
    // EXACT, because = ignores case. A pasted "01" or "2.50" arrives as a number, and has lost its spelling.
    const sameText = `EXACT(${cell},${at.feature(index, 'level')})`
    const number = labelAsNumber(level.label)
    if (number === null) return `1*${sameText}`
    return `1*IF(ISNUMBER(${cell}),${number === level.code ? `${cell}=${number}` : 'FALSE'},${sameText})`
  }
  const filled = `IF(${isMissing},${at.feature(index, 'fill')},${cell})`
  const d = `(${filled}-${at.feature(index, 'origin')})/${at.feature(index, 'width')}`
  const evened = input.log ? `SIGN(${d})*LN(1+ABS(${d}))` : filled
  return `(${evened}-${at.feature(index, 'offset')})*${at.feature(index, 'scale')}`
}

/** SUMPRODUCT works through arrays without array entry, and the formula is as short for 2,000 neurons as for 2. */
export function targetFormula({ network }: Model, target: number, row: RowRanges, at: ModelSheet): string {
  const hidden = ACTIVATE[network.activation](`MMULT(${row.features},${at.weights})+${at.biases}`)
  const terms = [
    network.biases.length > 0 && `SUMPRODUCT(${hidden},${at.outputWeights(target)})`,
    network.linear &&
      `SUMPRODUCT(MMULT(${row.features},${at.linearWeights(target)}))+${at.intercept(target)}`,
  ]
  return `(${joinParts(terms, '+')})*${at.target(target, 'scale')}+${at.target(target, 'offset')}`
}

/** Says why a row's prediction deserves less trust, or why there is none. */
export function noteFormula(model: Model, row: RowRanges, at: ModelSheet, language: Language): string {
  const { inputs, features, minima, maxima } = row
  const note = (condition: string, text: Text): string => `IF(${condition},"${text[language]} ","")`
  const categories = model.inputs.filter(({ kind }) => kind === 'category').length
  const isLevel = `1*ISBLANK(${at.feature(0, 'scale', listFeatures(model).length)})`
  const outside = `ISNUMBER(${minima})*ISNUMBER(${inputs})*((${inputs}<${minima})+(${inputs}>${maxima}))`
  const notes = [
    // Arithmetic turns some text into a number, and not always the one that was meant.
    note(`SUMPRODUCT(ISNUMBER(${minima})*ISTEXT(${inputs})*(TRIM(${inputs})<>""))>0`, words.notes.text),
    note(`SUMPRODUCT(${outside})>0`, words.notes.outside),
    note(`SUMPRODUCT(ISNUMBER(${minima})*(TRIM(${inputs})=""))>0`, words.notes.filled),
    categories > 0 && note(`SUMPRODUCT(MMULT(${features},${isLevel}))<${categories}`, words.notes.unseen),
  ]
  return `IF(ISERROR(SUM(${features})),"${words.notes.notNumber[language]}",TRIM(${joinParts(notes, '&')}))`
}
