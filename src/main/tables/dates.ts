import { dayStart, timeOfDay } from '#shared/instants.ts'
import { DATE_ORDERS, type DateOrder } from '#shared/reading.ts'

/** A date as it was written. `open` is true when the order of its three numbers has yet to be decided. */
interface WrittenDate {
  /** Year, month and day, unless open. */
  parts: [number, number, number]
  open: boolean
  /** Milliseconds since midnight. */
  time: number
  /** 18.30.00 may be a date, or a time of day: this one. NaN where it cannot be. */
  asTime: number
}

export const DAY = 86_400_000
/** Excel's day numbers of 1 January 1970, in its two date systems. */
export const EXCEL_EPOCH = { 1900: 25_569, 1904: 24_107 } as const

const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
)
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*,? | ?(星期|周)[一二三四五六日天]/
const TIME =
  /(?:^|[ t_]|(?<=日))(上午|下午)? ?(\d{1,2})(?:(?::(?=\d\d)|[时点])(\d\d?)(?:[:分](?:(\d\d?(?:[.,]\d+)?)秒?)?)?|[时点]) ?([ap]m)? ?(?:z|utc|gmt)?(?:[-+]\d\d:?(?:\d\d)?)?$/
const YEAR_FIRST =
  /^(\d{4})(?:([-/.])(\d\d?)\2(\d\d?)|[-/](\d\d?)|(\d\d)(\d\d)|年 ?(\d\d?)月(?: ?(\d\d?)[日号]?)?)$/
const YEAR_UNSURE = /^(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)$/
const DAY_THEN_NAME = /^(?:(\d\d?)(?:st|nd|rd|th|\.)?[- /]?)?([a-z]{3,9})\.?,?[- /]?(\d{4}|\d\d)$/
const NAME_THEN_DAY = /^([a-z]{3,9})\.?[- ](\d\d?)(?:st|nd|rd|th)?,?[- ](\d{4})$/
/** Other programs' spellings, each with its usual one. */
const RESPELLINGS: [RegExp, string][] = [
  // Statistics offices: 2024M01.
  [/^(\d{4})m(\d\d)$/, '$1-$2'],
  // ISO's basic form, and weather data: 20240131T1405 and 20240131:1405.
  [/^(\d{8})[t:_](\d\d)(\d\d)z?$/, '$1 $2:$3'],
  [/^(\d{8})[t_](\d\d)(\d\d)(\d\d)z?$/, '$1 $2:$3:$4'],
  // Loggers: an hour alone, no leading zeros, and milliseconds after a colon.
  [/^(\d{4}[-/]\d\d?[-/]\d\d? \d\d?)$/, '$1:00'],
  [/( \d\d?):(\d(:\d\d?)?)$/, '$1:0$2'],
  [/(\d:\d\d:\d\d):(\d{3})$/, '$1.$2'],
  // C's ctime: Jan  5 14:05:00 2024.
  [/^([a-z]{3}) +(\d\d?) ([\d:]+) (?:[a-z]{3,4} )?(\d{4})$/, '$1 $2 $4 $3'],
  // SAS: 31JAN2024:14:05:00.
  [/^(\d\d[a-z]{3}\d{2,4}):/, '$1 '],
]
const QUARTER = /^(\d{4})(?:[- ]?q([1-4])|年第?([1-4一二三四])季度)$/
const LONGEST_DATE = 48

/** A time of day alone falls on 1 January 1970. A time zone is passed over: the clock's reading is kept. */
export function readDate(written: string): WrittenDate | null {
  if (written.length > LONGEST_DATE) return null
  let text = written.normalize('NFKC').toLowerCase().replace(WEEKDAY, '')
  for (const [spelling, usual] of RESPELLINGS) text = text.replace(spelling, usual)
  let time = 0
  const clock = TIME.exec(text)
  if (clock) {
    const half = clock[1] ?? clock[5]
    const hour = half
      ? (Number(clock[2]) % 12) + (half === 'pm' || half === '下午' ? 12 : 0)
      : Number(clock[2])
    time = timeOfDay(hour, Number(clock[3] ?? 0), Number(clock[4]?.replace(',', '.') ?? 0))
    if (Number.isNaN(time)) return null
    text = text.slice(0, clock.index).replace(/,? *$/, '')
  }
  const settled = (year: number, month: number, day: number): WrittenDate | null =>
    Number.isNaN(dayStart(year, month, day))
      ? null
      : { parts: [year, month, day], open: false, time, asTime: NaN }
  if (clock && text === '') return settled(1970, 1, 1)

  let found = YEAR_FIRST.exec(text)
  if (found) {
    const [month, day = 1] = found.slice(3).filter(Boolean).map(Number)
    return settled(Number(found[1]), month, day)
  }
  if ((found = QUARTER.exec(text))) {
    const quarter = Number(found[2] ?? found[3]) || '一二三四'.indexOf(found[3]) + 1
    return settled(Number(found[1]), 3 * quarter - 2, 1)
  }
  if ((found = YEAR_UNSURE.exec(text))) {
    const parts: WrittenDate['parts'] = [Number(found[1]), Number(found[3]), Number(found[4])]
    const isDotted = found[2] === '.'
    // Nobody writes the month first with dots.
    const dayFirst = isDotted && found[4].length === 4 && settled(parts[2], parts[1], parts[0])
    if (dayFirst) return dayFirst
    const date = { parts, open: true, time, asTime: isDotted && !clock ? timeOfDay(...parts) : NaN }
    const isPossible = DATE_ORDERS.some((order) => !Number.isNaN(instantOf(date, order)))
    return isPossible || !Number.isNaN(date.asTime) ? date : null
  }
  if ((found = DAY_THEN_NAME.exec(text)))
    return settled(fullYear(Number(found[3])), monthOf(found[2]), Number(found[1] ?? 1))
  if ((found = NAME_THEN_DAY.exec(text)))
    return settled(Number(found[3]), monthOf(found[1]), Number(found[2]))
  return null
}

export function looksLikeDate(text: string): boolean {
  return /[\d０-９]/.test(text) && readDate(text) !== null
}

/** NaN when there is no such day in that order. */
export function instantOf({ parts: [a, b, c], open, time }: WrittenDate, order: DateOrder): number {
  if (!open) return dayStart(a, b, c) + time
  if (order === 'ymd') return dayStart(fullYear(a), b, c) + time
  return (order === 'dmy' ? dayStart(fullYear(c), b, a) : dayStart(fullYear(c), a, b)) + time
}

/** Excel counts a 29 February 1900 that never was, and writes a time of day as a day number below 1. */
export function instantOfSerial(serial: number, epoch: number = EXCEL_EPOCH[1900]): number {
  if (serial >= 0 && serial < 1) return Math.round(serial * DAY)
  return Math.round((serial - epoch + (epoch === EXCEL_EPOCH[1900] && serial < 60 ? 1 : 0)) * DAY)
}

/** Two digits stand for 1950 to 2049. */
function fullYear(year: number): number {
  return year >= 100 ? year : year + (year < 50 ? 2000 : 1900)
}

function monthOf(name: string): number {
  return MONTHS.findIndex((month) => month.startsWith(name)) + 1
}
