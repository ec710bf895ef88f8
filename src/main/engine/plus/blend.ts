import { meanProduct } from '../problem.ts'
import { weightedSum } from './networks.ts'
import { heldOutErrors, isClearGain, placeOfLeast, type Candidate, type Study } from './study.ts'

/** Shares come in whole parts, so a candidate that adds next to nothing is left out altogether. */
const PARTS = 10

export interface Blend extends Candidate {
  /** Each target's held-out MSE. */
  expected: number[]
}

/**
 * The weighted average of the candidates that has the least held-out error, target by target. Networks get a share
 * only for a clear gain: one that came in by luck does great harm to a row far outside the training range.
 */
export function blend({ folds }: Study, baselines: Candidate[], refined: Candidate[]): Blend {
  const candidates = [...baselines, ...refined]
  const mixes = candidates[0].errors.map((column, target) => {
    const [simple, full] = [baselines, candidates].map((some) => bestMix(errorProducts(some, target)))
    const errorsOf = ({ parts }: typeof full): Float64Array[] => [
      column.map((_, row) =>
        parts.reduce((sum, part, i) => sum + (part * candidates[i].errors[target][row]) / PARTS, 0),
      ),
    ]
    return isClearGain(errorsOf(full), errorsOf(simple)) ? full : simple
  })
  const used = candidates
    .map((candidate, i) => ({ candidate, shares: mixes.map(({ parts }) => (parts.at(i) ?? 0) / PARTS) }))
    .filter(({ shares }) => shares.some((share) => share > 0))
  const sum = (
    pick: (candidate: Candidate) => Candidate['networks'][number],
  ): Candidate['networks'][number] =>
    weightedSum(
      used.map(({ candidate }) => pick(candidate)),
      used.map(({ shares }) => shares),
    )
  const networks = folds.map((_, fold) => sum(({ networks }) => networks[fold]))
  return {
    networks,
    errors: heldOutErrors(folds, networks),
    expected: mixes.map(({ error }) => error),
    finish: () => sum((candidate) => candidate.finish()),
  }
}

function errorProducts(candidates: Candidate[], target: number): number[][] {
  return candidates.map((a) =>
    candidates.map(
      (b) => meanProduct(a.errors[target], b.errors[target]) - (a === b ? (a.surplus?.[target] ?? 0) : 0),
    ),
  )
}

/** Starts from the best candidate, and moves one part at a time for as long as that helps. */
function bestMix(products: number[][]): { parts: number[]; error: number } {
  const errorOf = (parts: number[]): number =>
    parts.reduce(
      (sum, a, i) =>
        parts.reduce((sum, b, j) => (a * b > 0 ? sum + (a * b * products[i][j]) / PARTS ** 2 : sum), sum),
      0,
    )
  const first = placeOfLeast(products.map((row, i) => row[i]))
  let parts = products.map((_, i): number => (i === first ? PARTS : 0))
  for (;;) {
    const moves = parts.flatMap((held, from) =>
      held > 0
        ? parts.map((_, to) => parts.map((part, i) => part + Number(i === to) - Number(i === from)))
        : [],
    )
    const best = placeOfLeast([parts, ...moves].map(errorOf))
    if (best === 0) return { parts, error: Math.max(0, errorOf(parts)) }
    parts = moves[best - 1]
  }
}
