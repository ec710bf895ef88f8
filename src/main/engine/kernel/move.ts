import type { Random } from '../random.ts'
import { allocate, doubles, isResident, LINE, place, wholeLines, withScratch, words } from './kernel.ts'
import { shareOut } from './team.ts'

/** A shorter wolf moves in less time than it takes to hand it to another thread. */
const SHARED_FROM_DIMENSIONS = 1000

/**
 * The move of the Grey Wolf Optimizer, in place. For each dimension and each of the three leaders L, with fresh
 * r1 and r2 from U(0, 1): X_L = L - (2a·r1 - a)·|2·r2·L - x|. A wolf goes to the mean, clipped to the bounds.
 */
export function moveWolves(
  wolves: Float64Array[],
  leaders: Float64Array[],
  a: number,
  { lower, upper, random }: { lower: Float64Array; upper: Float64Array; random: Random },
): void {
  withScratch(() => {
    const dimensions = lower.length
    const stride = wholeLines(dimensions * 8)
    const vectors = [lower, upper, ...leaders]
    const hunt = allocate(LINE + vectors.length * stride)
    doubles(hunt, 1)[0] = a
    words(hunt + 8, 2).set([dimensions, stride])
    vectors.forEach((vector, i) => doubles(hunt + LINE + i * stride, dimensions).set(vector))

    const count = wolves.length
    const records = allocate(count * LINE)
    const positions = wolves.map(place)
    const fields = words(records, (count * LINE) / 4)
    positions.forEach((position, i) => {
      const record = (i * LINE) / 4
      for (let word = 0; word < 8; word++) fields[record + word] = random.next() * 2 ** 32
      fields[record + 8] = position
    })
    const seats = dimensions < SHARED_FROM_DIMENSIONS ? 1 : count
    shareOut({ routine: 'moveWolf', records, count, common: hunt, seats, workspaces: 0, workspaceBytes: 0 })
    wolves.forEach((wolf, i) => {
      if (!isResident(wolf)) wolf.set(doubles(positions[i], dimensions))
    })
  })
}
