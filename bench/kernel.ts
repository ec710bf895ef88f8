// One thread's time for one candidate by each route, and the rate at which it issues 128-bit multiplications.
import { weightBounds } from '#main/engine/fit.ts'
import { evaluateBatch, loadScreen, screenBatch } from '#main/engine/kernel/batches.ts'
import { withScratch } from '#main/engine/kernel/kernel.ts'
import { allocateWorkspaces, loadProblem } from '#main/engine/kernel/load.ts'
import { drawPosition } from '#main/engine/optimizers/optimizer.ts'
import { createRandom } from '#main/engine/random.ts'
import { makeProblem } from '../test/main/engine/problems.ts'

const SHAPES = [
  { rows: 927, features: 8, neurons: 50 },
  { rows: 10_000, features: 20, neurons: 100 },
]
const MS_A_ROUTE = 500

export default async function benchKernel(): Promise<void> {
  for (const { rows, features, neurons } of SHAPES) {
    withScratch(() => {
      const problem = loadProblem(makeProblem({ rows, features }), {
        neurons,
        ridge: 0,
        activation: 'sigmoid',
      })
      const team = { problem, ...allocateWorkspaces(problem, 1, loadScreen(problem)) }
      const position = drawPosition(weightBounds(features, neurons), createRandom(1, 'candidate'))
      const tiles = Math.ceil((neurons + 1) / 3)
      const products = (9 * tiles * (tiles + 1)) / 2
      // A row's instructions: the Gram matrix, and for each neuron its inputs, the sigmoid and any rounding.
      const routes = [
        ['screen', () => screenBatch(team, [position]), products / 8 + (neurons * (features + 8)) / 4],
        [
          'Gram',
          () => evaluateBatch(team, [{ position, bound: Infinity }], true),
          (products + neurons * (features + 9)) / 2,
        ],
      ] as const
      for (const [route, score, perRow] of routes) {
        const ms = shortestTime(score)
        const rate = (rows * perRow) / ms / 1e6
        console.log(
          `${rows} × ${features}, ${neurons}, ${route}: ${ms.toFixed(3)} ms, ${rate.toFixed(1)} billion a second`,
        )
      }
    })
  }
}

function shortestTime(work: () => unknown): number {
  let shortest = Infinity
  for (const deadline = performance.now() + MS_A_ROUTE; performance.now() < deadline;) {
    const start = performance.now()
    work()
    shortest = Math.min(shortest, performance.now() - start)
  }
  return shortest
}
