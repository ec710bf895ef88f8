import { readingLabels, readingMessages } from '#shared/locales/reading.ts'
import type { Decimal } from '#shared/reading.ts'
import { WITH_UNIT } from './cells.ts'
import type { Draft } from './kinds.ts'
import { isMissingNumber } from './missing.ts'
import { Form, isNumberForm, numberIn } from './numbers.ts'
import { Ambiguity } from './report.ts'
import type { Report } from './report.ts'
import { Strays } from './strays.ts'
import type { LineOf } from './strays.ts'

const FRACTIONS = new Map([
  ['%', 100],
  ['‰', 1000],
])

/** The decimal mark that a column's own cells prove, as 12.5 and 1,234,567 do. */
function provenMark({ forms }: Draft): Decimal | undefined {
  if (forms[Form.point] === forms[Form.comma]) return undefined
  return forms[Form.point] > forms[Form.comma] ? '.' : ','
}

/** The decimal mark of the file: the user's choice, or the one that all its columns agree on. */
export function chooseDecimal(drafts: Draft[], report: Report): Decimal | undefined {
  const numeric = drafts.filter(({ kind }) => kind === 'number')
  const [point, comma] = [Form.point, Form.comma].map((form) => numeric.find(({ forms }) => forms[form] > 0))
  if (point && comma)
    report.notices.push(readingMessages.mixedDecimals({ point: point.name, comma: comma.name }))
  else if (comma && drafts.length === 1) report.notices.push(readingMessages.oneCommaColumn())
  const marks = new Set(numeric.flatMap((draft) => provenMark(draft) ?? []))
  const decimal = report.options.decimal ?? (marks.size === 1 ? [...marks][0] : undefined)
  if (!report.decisions.variables) report.decisions.decimal = decimal ?? '.'
  return decimal
}

/** Turns the draft's cells into numbers, in place. */
export function toNumbers(
  draft: Draft,
  fileMark: Decimal | undefined,
  lineOf: LineOf,
  report: Report,
): Float64Array {
  const { cells, name } = draft
  const { values, forms } = cells
  const mark = provenMark(draft) ?? fileMark ?? assumeMark(draft, lineOf, report)
  const thousand = mark === '.' ? Form.commaOrThousand : Form.pointOrThousand
  const missing = report.options.missing ?? []
  const codes = missing.map(numberIn).filter(Number.isFinite)
  const isStray = cells.texts.map((text) => !isMissingNumber(text) && !missing.includes(text))
  const divisor = FRACTIONS.has(cells.unit) && !isInPercent(draft) ? FRACTIONS.get(cells.unit) : undefined
  // "500 g" among bare numbers is most likely in another unit than they are.
  const unitIsStray = draft.withUnit * 2 < draft.numbers && !/[%‰$€£¥]/.test(cells.unit)
  const strays = new Strays(draft, lineOf)

  for (let row = 0; row < values.length; row++) {
    const form = forms[row]
    if (!isNumberForm(form) || (unitIsStray && form & WITH_UNIT)) {
      if (form === Form.text ? isStray[values[row]] : form !== Form.empty) strays.add(row)
      values[row] = NaN
      continue
    }
    if ((form & ~WITH_UNIT) === thousand) values[row] = Math.round(values[row] * 1000)
    if (codes.length > 0 && codes.includes(values[row])) values[row] = NaN
    // 12.3 / 100 is not the double that 0.123 is.
    if (divisor && form & WITH_UNIT) values[row] = Number((values[row] / divisor).toPrecision(15))
  }

  if (divisor) report.notices.push(readingMessages.percentages({ column: name, unit: cells.unit, divisor }))
  else if (cells.unit && !unitIsStray)
    report.notices.push(readingMessages.unitDropped({ column: name, unit: cells.unit }))
  strays.notice(report)
  return values
}

/** 12% is 12 where the name gives the unit, or where it stands beside 15 rather than beside 0.15. */
function isInPercent({ name, cells: { values, forms } }: Draft): boolean {
  if (/[%％‰]|pct|per ?cent|百分/i.test(name)) return true
  return values.some(
    (value, row) => isNumberForm(forms[row]) && !(forms[row] & WITH_UNIT) && Math.abs(value) > 1,
  )
}

/** With nothing to go by, 1.286 has a decimal point, except between semicolons; 1,286 may be either. */
function assumeMark({ name, cells, forms }: Draft, lineOf: LineOf, report: Report): Decimal {
  const hasCommas = forms[Form.commaOrThousand] > 0
  if (!hasCommas && !(forms[Form.pointOrThousand] > 0 && report.decisions.delimiter === ';')) return '.'
  const [form, mark, other] = hasCommas
    ? ([Form.commaOrThousand, ',', '.'] as const)
    : ([Form.pointOrThousand, '.', ','] as const)
  const row = cells.forms.findIndex((found) => (found & ~WITH_UNIT) === form)
  const small = cells.values[row].toFixed(3)
  const [text, large] = [small.replace('.', mark), small.replace('.', '')]
  throw new Ambiguity(
    readingMessages.ambiguousNumber({ line: lineOf(row), column: name, text, small, large, mark, other }),
    [
      { label: readingLabels.means(text, large), options: { decimal: other } },
      { label: readingLabels.means(text, small), options: { decimal: mark } },
    ],
  )
}
