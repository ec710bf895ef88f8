// Two-sided p-values for paired differences.
import normalCdf from '@stdlib/stats-base-dists-normal-cdf'
import tCdf from '@stdlib/stats-base-dists-t-cdf'
import { mean, ranks, standardDeviation } from '../descriptive.ts'

export interface TestResult {
  p: number
  /** Which side of zero the differences lie on: -1, 0 or 1. */
  sign: number
}

/** SciPy changes to the normal approximation past these sizes. Doing the same lets users check our figures. */
const MOST_EXACT = { untied: 50, tied: 13 }

/**
 * Nadeau and Bengio's corrected resampled t-test. Splits of one dataset overlap, so their differences are
 * correlated, and the variance of their mean gains a term: the ratio of test rows to training rows.
 */
export function correctedT(differences: number[], testToTrain: number): TestResult {
  const count = differences.length
  const centre = mean(differences)
  if (centre === 0) return { p: 1, sign: 0 }
  const t = centre / (standardDeviation(differences) * Math.sqrt(1 / count + testToTrain))
  return { p: 2 * tCdf(-Math.abs(t), count - 1), sign: Math.sign(centre) }
}

/** Wilcoxon's signed-rank test. Zeros are dropped, and ties share their ranks. */
export function wilcoxon(differences: number[]): TestResult {
  const nonzero = differences.filter((difference) => difference !== 0)
  const places = ranks(nonzero.map(Math.abs))
  const signedSum = places.reduce((sum, place, i) => sum + place * Math.sign(nonzero[i]), 0)
  if (signedSum === 0) return { p: 1, sign: 0 }
  const isUntied = new Set(places).size === differences.length
  const tail =
    differences.length <= MOST_EXACT[isUntied ? 'untied' : 'tied']
      ? exactTail(places, signedSum)
      : normalCdf(-Math.abs(signedSum), 0, Math.sqrt(places.reduce((sum, place) => sum + place ** 2, 0)))
  return { p: Math.min(1, 2 * tail), sign: Math.sign(signedSum) }
}

/** The share of all ways to sign the ranks whose smaller side is no larger than the observed one. */
function exactTail(places: number[], signedSum: number): number {
  // Counted in half ranks, which ties can produce.
  const smallerSide = (places.length * (places.length + 1)) / 2 - Math.abs(signedSum)
  const ways = new Float64Array(smallerSide + 1)
  ways[0] = 1
  for (const place of places) {
    for (let sum = smallerSide; sum >= 2 * place; sum--) ways[sum] += ways[sum - 2 * place]
  }
  return ways.reduce((total, count) => total + count) / 2 ** places.length
}

/** Holm's step-down adjustment, in the order given. */
export function holm(pValues: number[]): number[] {
  const adjusted = [...pValues]
  const order = [...pValues.keys()].sort((a, b) => pValues[a] - pValues[b])
  let highest = 0
  order.forEach((index, step) => {
    highest = Math.max(highest, (pValues.length - step) * pValues[index])
    adjusted[index] = Math.min(1, highest)
  })
  return adjusted
}
