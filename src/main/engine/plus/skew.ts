// A long tail squeezes most of an input's values into a corner of its range. A signed logarithm spreads them again.
import { signedLog, type NumberInput } from '#shared/model.ts'
import { indices, pick } from '../columns.ts'
import { scaleInPlace } from '../scaling.ts'

type Log = NonNullable<NumberInput['log']>

/** An input is left as it is up to this unevenness, which is a skewness of 1. */
const EVEN_ENOUGH = 1
/** Times the distance between the first and last deciles, from a mild bend to a strong one. */
const WIDTHS = [2, 1, 1 / 2, 1 / 4, 1 / 8, 1 / 16, 1 / 32]
const MOST_VALUES = 2000

/** The logarithm that evens out these values best, or null if they need none or none helps. */
export function learnLog(values: Float64Array): Log | null {
  if (!(unevenness(values.slice()) > EVEN_ENOUGH)) return null
  const count = Math.min(values.length, MOST_VALUES)
  const places = indices(count).map((i) => Math.round((i * (values.length - 1)) / (count - 1)))
  const sorted = pick(values.toSorted(), places)
  const at = (share: number): number => sorted[Math.round(share * (count - 1))]
  const spread = at(0.9) - at(0.1) || at(1) / 10 - at(0) / 10

  let best: Log | null = null
  let least = unevenness(sorted.slice()) / 2
  for (const origin of [at(0), at(0.5), at(1)]) {
    for (const share of WIDTHS) {
      const log = { origin, width: share * spread }
      const left = unevenness(sorted.map((value) => signedLog(value, log)))
      if (left < least) [best, least] = [log, left]
    }
  }
  return best
}

/** Skewness squared, plus a term for tails heavier than a normal distribution's. Spoils `values`. */
function unevenness(values: Float64Array): number {
  if (scaleInPlace(values, 'zscore').scale === 0) return NaN
  let [cubes, fourths] = [0, 0]
  for (let i = 0; i < values.length; i++) {
    const square = values[i] * values[i]
    cubes += square * values[i]
    fourths += square * square
  }
  return (cubes / values.length) ** 2 + Math.max(0, fourths / values.length - 3) ** 2 / 16
}
