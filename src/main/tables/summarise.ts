import { createHash } from 'node:crypto'
import { instantOfDigits } from '#shared/instants.ts'
import { isNumeric } from '#shared/table.ts'
import type {
  Column,
  ColumnSummary,
  LabelColumn,
  LeftOutReason,
  NumericColumn,
  Table,
} from '#shared/table.ts'

const ROW_NUMBER_NAME =
  /^(#|n[or]\.?|n°|№|s\/?n|idx|index|unnamed: ?0|(row|line|record|sample|obs|observation|case|run|serial|seq)[ _.]?(no\.?|num|number|index|#)?|序号|编号|行号|序|索引|样本|(样本|样品|试样|试件|试验|实验)[编序]?号)$/i
const IDENTIFIER_NAME = /^(id|uuid|guid)$|[ _.-]id$|^id[ _.-]|编号$|[学工单]号$/i
const CAMEL_CASE_IDENTIFIER = /[a-z\p{Script=Han}](Id|ID)$/u
const MADE_UP_FIRST_NAME = 'column1'
/** An unnamed 1, 2, 3… shorter than this may as well be a swept setting. */
const FEWEST_UNNAMED_ROW_NUMBERS = 30

export function summariseColumn(column: Column): ColumnSummary {
  return isNumeric(column) ? summariseNumbers(column) : summariseLabels(column)
}

/** The same for the same names, kinds and cells, whatever file they came from. */
export function hashTable(table: Table): string {
  const hash = createHash('sha256').update(`${table.rows}`)
  for (const column of table.columns) {
    hash.update(JSON.stringify([column.name, column.kind, isNumeric(column) ? null : column.levels]))
    hash.update(isNumeric(column) ? withOneNaN(column.values) : column.codes)
  }
  return hash.digest('hex')
}

/** MATLAB's NaN and JavaScript's differ in their bits. */
function withOneNaN(values: Float64Array): Float64Array {
  return values.includes(NaN) ? values.map((value) => (Number.isNaN(value) ? NaN : value)) : values
}

function summariseNumbers(column: NumericColumn): ColumnSummary {
  const { name, kind, values } = column
  let [count, min, max, mean, previous] = [0, Infinity, -Infinity, 0, NaN]
  let [rises, falls] = [false, false]
  for (let row = 0; row < values.length; row++) {
    const value = values[row]
    if (Number.isNaN(value)) continue
    count++
    // Dividing first keeps a sum of huge values finite.
    mean += value / values.length
    if (value < min) min = value
    if (value > max) max = value
    if (value > previous) rises = true
    if (value < previous) falls = true
    previous = value
  }
  const common = { name, kind, missing: values.length - count, levels: null }
  if (count === 0) return { ...common, min: null, max: null, mean: null, order: null, leftOut: 'empty' }
  const order = rises === falls ? null : rises ? 'ascending' : 'descending'
  const leftOut = holdsDates(column) ? 'date' : min === max ? 'constant' : numberingOf(column, order)
  mean = Math.min(max, Math.max(min, mean * (values.length / count)))
  return { ...common, min, max, mean, order, leftOut }
}

/** Dates written as 20240131 stay the numbers that the user sees in the file, but are no input either. */
function holdsDates({ kind, values }: NumericColumn): boolean {
  return (
    kind === 'date' || values.every((value) => Number.isNaN(value) || !Number.isNaN(instantOfDigits(value)))
  )
}

/** Values alone cannot tell a row number from an age or a swept setting, so the name has to agree. */
function numberingOf({ name, values }: NumericColumn, order: ColumnSummary['order']): LeftOutReason | null {
  if (name === MADE_UP_FIRST_NAME) {
    const counts =
      (values[0] === 0 || values[0] === 1) && values.every((value, row) => value === values[0] + row)
    return counts && values.length >= FEWEST_UNNAMED_ROW_NUMBERS ? 'rowNumber' : null
  }
  if (!ROW_NUMBER_NAME.test(name) && !isIdentifierName(name)) return null
  if (!values.every((value) => Number.isInteger(value) || Number.isNaN(value))) return null
  const distinct = new Set(values).size === values.length
  // NO is also a gas, and ID an inner diameter: their readings repeat.
  if (!distinct)
    return /[编序]号$|[ _.-]id$/i.test(name) || CAMEL_CASE_IDENTIFIER.test(name) ? 'identifier' : null
  if (ROW_NUMBER_NAME.test(name) && order) return 'rowNumber'
  return isIdentifierName(name) || (name !== 'NO' && isNumbering(values)) ? 'identifier' : null
}

/** Different whole numbers, as are left of 0, 1, 2… when rows are shuffled and up to four in five dropped. */
export function isNumbering(values: Float64Array): boolean {
  const fits = (value: number): boolean => Number.isInteger(value) && value >= 0 && value <= 5 * values.length
  return values.every(fits) && values.some((value) => value <= 10) && new Set(values).size === values.length
}

export function isIdentifierName(name: string): boolean {
  return IDENTIFIER_NAME.test(name) || CAMEL_CASE_IDENTIFIER.test(name)
}

function summariseLabels(column: LabelColumn): ColumnSummary {
  const { name, kind, codes, levels } = column
  let missing = 0
  for (let row = 0; row < codes.length; row++) if (codes[row] < 0) missing++
  const leftOut = whyLabelsAreLeftOut(column, missing)
  return {
    name,
    kind,
    missing,
    min: null,
    max: null,
    mean: null,
    levels: levels.length,
    order: null,
    leftOut,
  }
}

function whyLabelsAreLeftOut({ kind, codes, levels }: LabelColumn, missing: number): LeftOutReason | null {
  const filled = codes.length - missing
  if (filled === 0) return 'empty'
  // One label beside empty cells is a flag, which tells rows apart.
  if (levels.length === 1 && missing === 0) return 'constant'
  if (levels.length === codes.length && !levels.some((level) => level.includes(' '))) return 'identifier'
  return kind === 'text' ? 'text' : null
}
