import { readingMessages } from '#shared/locales/reading.ts'
import type { ColumnKind } from '#shared/table.ts'
import { WITH_UNIT } from './cells.ts'
import type { Cells } from './cells.ts'
import { looksLikeDate } from './dates.ts'
import { hasDistinct, isGap } from './missing.ts'
import { Form, isNumberForm } from './numbers.ts'
import type { Report } from './report.ts'
import { isIdentifierName } from './summarise.ts'

/** A named column with a census of its cells, on its way to being a Column. */
export interface Draft {
  name: string
  cells: Cells
  /** How many cells have each form, with or without a unit. */
  forms: number[]
  numbers: number
  withUnit: number
  /** Labels are told apart as categories or free text later, by their count. */
  kind: ColumnKind | 'labels'
}

/** Up to this share of words in a column of numbers or dates are taken for slips. */
const STRAY_SHARE = 0.1
/** Numbers with this many different values are measurements, however many words stand among them. */
const MEASURED_VALUES = 12
const CODE_NAME = /code|zip|phone|[码号]$|邮编/i
const DATES_TRIED = 200
const DATE_NAME = /(^|[ _.-])(date|datetime|datum)($|[ _.-])|日期/i
/** Excel's day numbers from 1954 to 2064. */
export const SERIALS = { min: 20_000, max: 60_000 }

export function draftColumn(name: string, cells: Cells, report: Report): Draft {
  const counts = new Int32Array(2 * WITH_UNIT)
  for (let row = 0; row < cells.forms.length; row++) counts[cells.forms[row]]++
  const forms = Array.from(counts.subarray(0, WITH_UNIT), (count, form) => count + counts[form | WITH_UNIT])
  const numbers = cells.forms.length - forms[Form.empty] - forms[Form.date] - forms[Form.text]
  const withUnit = counts.subarray(WITH_UNIT).reduce((sum, count) => sum + count)
  const census = { name, cells, forms, numbers, withUnit }
  const forced = report.options.kinds?.findLast(([column]) => column === name)?.[1]
  return { ...census, kind: forced ?? guessKind(census, report) }
}

function guessKind({ name, cells, forms, numbers }: Omit<Draft, 'kind'>, report: Report): Draft['kind'] {
  if (forms[Form.code] > 0 && (isIdentifierName(name) || CODE_NAME.test(name))) return 'labels'
  const isWord = cells.texts.map((text) => !isGap(text) && !report.options.missing?.includes(text))
  let words = 0
  if (isWord.includes(true))
    for (let row = 0; row < cells.forms.length; row++)
      if (cells.forms[row] === Form.text && isWord[cells.values[row]]) words++

  const distinctWords = cells.texts.filter((_, index) => isWord[index])
  const tried = distinctWords.slice(0, DATES_TRIED)
  const dates = forms[Form.date] + (words * tried.filter(looksLikeDate).length) / Math.max(1, tried.length)
  const filled = numbers + words + forms[Form.date]
  if (dates > filled / 2) return 'date'

  if (
    numbers > 0 &&
    DATE_NAME.test(name) &&
    numbersOf(cells).every((day) => day > SERIALS.min && day < SERIALS.max)
  ) {
    report.notices.push(readingMessages.serialDates({ column: name }))
    return 'date'
  }

  const others = filled - numbers
  if (others <= STRAY_SHARE * filled || (others === 1 && numbers > 0)) return 'number'
  if (numbers === 0) return 'labels'
  const isMeasured =
    hasDistinct(numbersOf(cells), MEASURED_VALUES) || forms[Form.point] + forms[Form.comma] > numbers / 2
  if (isMeasured && (numbers > others || distinctWords.length <= 2)) return 'number'
  if (numbers > STRAY_SHARE * filled)
    report.notices.push(readingMessages.mixedColumn({ column: name, text: tried[0] ?? '' }))
  return 'labels'
}

function* numbersOf({ forms, values }: Cells): Generator<number> {
  for (let row = 0; row < forms.length; row++) if (isNumberForm(forms[row])) yield values[row]
}
