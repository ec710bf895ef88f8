import { createRandom } from '#main/engine/random.ts'

/** y depends strongly on a, weakly on b and grade, and not at all on idle. Its noise has a deviation of 0.3. */
export function noisyCsv(rows, seed = 1) {
  const random = createRandom(seed, 'noisy rows')
  const lines = Array.from({ length: rows }, () => {
    const [a, b, idle] = [0, 1, 2].map(() => Number((4 * random.next() - 2).toFixed(4)))
    const grade = ['01', '2', 'A'][random.integer(3)]
    return [
      a,
      b,
      idle,
      grade,
      10 + 3 * a + Math.sin(b) + (grade === '01' ? 1 : 0) + 0.3 * random.normal(),
    ].join(',')
  })
  return ['a,b,idle,grade,y', ...lines, ''].join('\n')
}
