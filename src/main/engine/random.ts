import { createHash } from 'node:crypto'
import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus'

export interface Random {
  /** Uniform in [0, 1), in steps of 2⁻³². */
  next(): number
  /** Uniform among 0 … count - 1. */
  integer(count: number): number
  /** Reorders the items in place and returns them. */
  shuffle<Items extends { length: number; [index: number]: unknown }>(items: Items): Items
  /** Standard normal. */
  normal(): number
}

/** Each purpose has a stream of its own, so that drawing more for one never shifts another. */
export function createRandom(seed: number, purpose: string): Random {
  // Hashing spreads neighbouring seeds over the whole state; seeded directly, they start out alike.
  const digest = createHash('sha256').update(`${seed} ${purpose}`).digest()
  const generator = xoroshiro128plusFromState([0, 4, 8, 12].map((at) => digest.readInt32LE(at)))
  const next = (): number => (generator.next() >>> 0) * 2 ** -32
  const integer = (count: number): number => uniformInt(generator, 0, count - 1)
  return {
    next,
    integer,
    shuffle(items) {
      for (let last = items.length - 1; last > 0; last--) {
        const other = integer(last + 1)
        const item = items[last]
        items[last] = items[other]
        items[other] = item
      }
      return items
    },
    normal: () => Math.sqrt(-2 * Math.log(1 - next())) * Math.cos(2 * Math.PI * next()),
  }
}
