import { instantOfDigits } from '#shared/instants.ts'
import { readingLabels, readingMessages } from '#shared/locales/reading.ts'
import { DATE_ORDERS } from '#shared/reading.ts'
import type { DateOrder } from '#shared/reading.ts'
import { instantOf, instantOfSerial, readDate } from './dates.ts'
import { countOf, textOf } from './grid.ts'
import { SERIALS } from './kinds.ts'
import type { Draft } from './kinds.ts'
import { isMissingNumber } from './missing.ts'
import { Form } from './numbers.ts'
import { Ambiguity } from './report.ts'
import type { Report } from './report.ts'
import { Strays } from './strays.ts'
import type { LineOf } from './strays.ts'

/** The instant of each of a column's texts, in one order of day, month and year. */
interface Candidate {
  order: DateOrder
  instants: number[]
}

/** In the year 2173. A larger number can only be digits such as 202401. */
const LAST_SERIAL = 100_000
/** Fewer dates than this fall into order by chance too easily. */
const FEWEST_ORDERED_DATES = 8

/** Turns the draft's cells into instants, in place. */
export function toDates(draft: Draft, lineOf: LineOf, report: Report): Float64Array {
  const { values, forms, texts } = draft.cells
  const instants = instantsOfTexts(draft, lineOf, report)
  const strays = new Strays(draft, lineOf)
  const holdsSerials = draft.numbers > draft.forms[Form.text] + draft.forms[Form.date]
  for (let row = 0; row < values.length; row++) {
    const [form, value] = [forms[row], values[row]]
    if (form === Form.date) continue
    let instant = NaN
    if (form === Form.text) instant = instants[value]
    else if (form !== Form.empty && value > LAST_SERIAL) instant = instantOfDigits(value)
    else if (form !== Form.empty && value >= (holdsSerials ? 0 : SERIALS.min))
      instant = instantOfSerial(value)
    if (Number.isNaN(instant) && form !== Form.empty) {
      const text = form === Form.text ? texts[value] : String(value)
      if (!isMissingNumber(text) && !report.options.missing?.includes(text)) strays.add(row)
    }
    values[row] = instant
  }
  strays.notice(report)
  return values
}

function instantsOfTexts(draft: Draft, lineOf: LineOf, report: Report): number[] {
  const dates = draft.cells.texts.map((text) =>
    report.options.missing?.includes(text) ? null : readDate(text),
  )
  const inOrder = (order: DateOrder): number[] => dates.map((date) => (date ? instantOf(date, order) : NaN))
  if (!dates.some((date) => date?.open)) return inOrder('ymd')

  const candidates = DATE_ORDERS.map((order) => ({ order, instants: inOrder(order) }))
  const counts = candidates.map(({ instants }) => countOf(instants, Number.isFinite))
  const most = Math.max(...counts)
  const times = dates.map((date) => date?.asTime ?? NaN)
  if (countOf(times, Number.isFinite) > most) return times

  const fitting = candidates.filter((_, index) => counts[index] === most)
  const { order, instants } =
    candidates.find(({ order }) => order === report.options.dateOrder) ??
    chooseOrder(fitting, draft, lineOf, report)
  report.decisions.dateOrder = order
  return instants
}

function chooseOrder(
  fitting: Candidate[],
  { name, cells }: Draft,
  lineOf: LineOf,
  report: Report,
): Candidate {
  const [first] = fitting
  const differing = first.instants.findIndex((instant, index) =>
    fitting.some(({ instants }) => !Object.is(instants[index], instant)),
  )
  if (differing < 0) return first

  const text = cells.texts[differing]
  const meaning = ({ instants }: Candidate): string =>
    Number.isNaN(instants[differing]) ? '–' : textOf(new Date(instants[differing]))
  const sorted = fitting.filter(({ instants }) => isSorted(instants.filter(Number.isFinite)))
  const shown =
    sorted.length === 1 ? sorted[0] : fitting.find(({ order }) => order === report.decisions.dateOrder)
  if (shown) {
    report.notices.push(readingMessages.dateOrderTaken({ column: name, text, date: meaning(shown) }))
    return shown
  }
  const line = lineOf(
    cells.values.findIndex((value, row) => value === differing && cells.forms[row] === Form.text),
  )
  const readings = fitting.map((candidate) => ({ order: candidate.order, date: meaning(candidate) }))
  throw new Ambiguity(
    readingMessages.ambiguousDate({ line, column: name, text, readings }),
    readings.map(({ order, date }) => ({
      label: readingLabels.means(text, date),
      options: { dateOrder: order },
    })),
  )
}

function isSorted(instants: number[]): boolean {
  const direction = Math.sign(instants[instants.length - 1] - instants[0])
  return (
    instants.length >= FEWEST_ORDERED_DATES &&
    instants.every((instant, index) => index === 0 || Math.sign(instant - instants[index - 1]) !== -direction)
  )
}
