import { readingMessages } from '#shared/locales/reading.ts'
import type { SuspectedCode } from '#shared/reading.ts'
import type { Column } from '#shared/table.ts'

const MISSING = /^(|NA|na|[Nn]\/[Aa]|-?(NaN|nan|NAN)|NaT|<NA>|#N\/A|NULL|null|[?？]|\\N)$/
/** Among labels these may be answers in their own right. */
const MISSING_NUMBER =
  /^([-–—－_*?.]+|[/\\／]|n\.?[/ ]?a\.?|nan|-?nan\(\w+\)|-?1\.#(ind|qnan)0*|null|none|nil|missing|无|空|缺失?|缺测|未测)$/i
const FAILED_NUMBER = /^(#[A-Z][A-Z/0_]+[!?]|#{3,}|[-+]?(inf|infinity|1\.#inf0*|∞|[\d.]+e\+?\d{3,}))$/i

export function isMissingLabel(text: string): boolean {
  return MISSING.test(text)
}

export function isMissingNumber(text: string): boolean {
  // Na is sodium.
  return MISSING.test(text) || (MISSING_NUMBER.test(text) && text !== 'Na')
}

/** Missing, or a calculation that failed: either way no evidence that a column holds words. */
export function isGap(text: string): boolean {
  return isMissingNumber(text) || FAILED_NUMBER.test(text)
}

const USUAL_CODE = /^(-?9{3,}(\.(9+|25))?|-99(\.9+)?|-3276[78]|32767|65535|-?[\d.]+e\+[2-9]\d+)$/
const ROUND_NEGATIVE = /^-([1-9]0{2,}|[19])$/
/** With fewer different values than this a column is a list of settings, of which one may well lie far off. */
const FEWEST_OTHER_VALUES = 8

/** A column's lowest or highest value, and how it stands to the others. */
interface Extreme {
  column: string
  value: number
  cells: number
  isSuspect: boolean
}

/** A code that stands out in one column is reported for every column that it bounds. */
export function suspectCodes(columns: Column[]): SuspectedCode[] {
  const extremes = columns.flatMap((column) =>
    column.kind === 'number' ? extremesOf(column.name, column.values) : [],
  )
  const suspects = new Set(extremes.filter(({ isSuspect }) => isSuspect).map(({ value }) => value))
  return [...suspects].map((value) => {
    const places = extremes.filter((extreme) => extreme.value === value && (value !== 0 || extreme.isSuspect))
    const cells = places.reduce((sum, place) => sum + place.cells, 0)
    const found = { value, cells, columns: places.map(({ column }) => column) }
    return { ...found, message: readingMessages.suspectedCode(found) }
  })
}

export function hasDistinct(values: Iterable<number>, count: number): boolean {
  const seen = new Set<number>()
  for (const value of values) if (!Number.isNaN(value) && seen.add(value).size >= count) return true
  return false
}

function extremesOf(column: string, values: Float64Array): Extreme[] {
  const [min, max] = rangeWithin(values, -Infinity, Infinity)
  const [low, high] = rangeWithin(values, min, max)
  if (low > high) return []
  const isVaried = hasDistinct(values, FEWEST_OTHER_VALUES + 1)
  const describe = (value: number, gap: number, spread: number): Extreme => {
    let cells = 0
    for (let row = 0; row < values.length; row++) if (values[row] === value) cells++
    const isAloneBelowZero = value < 0 && low >= 0
    const isSuspect = USUAL_CODE.test(String(value))
      ? gap > spread || (isAloneBelowZero && isVaried)
      : cells > 1 && isVaried && (gap > 3 * spread || (isAloneBelowZero && isRoundAndApart(value, low)))
    return { column, value, cells, isSuspect }
  }
  return [describe(min, low - min, high - low), describe(max, max - high, high - low)]
}

/** -1 below 0, 1, 2… is just the next whole number. */
function isRoundAndApart(value: number, lowestOther: number): boolean {
  return ROUND_NEGATIVE.test(String(value)) && lowestOther - value > 5
}

/** The lowest and the highest of the values that lie strictly between two bounds. */
function rangeWithin(values: Float64Array, above: number, below: number): [number, number] {
  let low = Infinity
  let high = -Infinity
  for (let row = 0; row < values.length; row++) {
    const value = values[row]
    if (value < low && value > above && value < below) low = value
    if (value > high && value > above && value < below) high = value
  }
  return [low, high]
}
