// Each shortcut of the kernel against its own QR, candidate by candidate.
import { describe, expect, test } from 'vitest'
import { weightBounds } from '#main/engine/fit.ts'
import { evaluateBatch, loadScreen, screenBatch } from '#main/engine/kernel/batches.ts'
import { withScratch } from '#main/engine/kernel/kernel.ts'
import { allocateWorkspaces, loadProblem } from '#main/engine/kernel/load.ts'
import { drawPosition } from '#main/engine/optimizers/optimizer.ts'
import { createRandom } from '#main/engine/random.ts'
import { ACTIVATIONS } from '#shared/settings.ts'
import { range } from '../../../support/columns.ts'
import { expectSameError, makeProblem } from '../problems.ts'

/** For each of some candidates: its fitness by QR, the screen's floor, and the answer that tries Gram first. */
function scoreByEachRoute(problem, layer) {
  return withScratch(() => {
    const loaded = loadProblem(problem, { neurons: 15, ridge: 0, ...layer })
    const team = { problem: loaded, ...allocateWorkspaces(loaded, 1, loadScreen(loaded)) }
    const [box, random] = [weightBounds(problem.features, loaded.neurons), createRandom(1, 'candidates')]
    // Searches also visit small weights, where neurons are nearly alike, and the corners of the box.
    const shapes = [(w) => w, (w) => w / 4, (w) => Math.round(w)]
    const positions = range(24, (i) => drawPosition(box, random).map(shapes[i % 3]))
    const entries = positions.map((position) => ({ position, bound: Infinity }))
    const [floors, byGram] = [screenBatch(team, positions), evaluateBatch(team, entries, true)]
    return evaluateBatch(team, entries, false).map(({ fitness }, i) => ({
      exact: fitness,
      floor: floors[i],
      ...byGram[i],
    }))
  })
}

function withOutliers(problem) {
  return { ...problem, x: problem.x.map((value, i) => (i % 97 === 0 ? 25 * value : value)) }
}

const PROBLEMS = {
  noisy: makeProblem({ rows: 1001, features: 7 }),
  'several targets': makeProblem({ rows: 517, features: 5, targets: 4 }),
  'little noise': makeProblem({ rows: 700, features: 3, noise: 1e-4 }),
  'few distinct rows': makeProblem({ rows: 3000, features: 3, levels: 4, noise: 1e-3 }),
  outliers: withOutliers(makeProblem({ rows: 600, features: 6 })),
  'many inputs': makeProblem({ rows: 300, features: 150 }),
}

describe.each(ACTIVATIONS)('%s', (activation) => {
  test.each(Object.keys(PROBLEMS))("the screen's floor holds, and Gram agrees with QR: %s", (name) => {
    for (const { exact, floor, fitness } of scoreByEachRoute(PROBLEMS[name], { activation })) {
      expect(floor).toBeLessThan(exact)
      expectSameError(fitness, exact)
    }
  })

  test.each([0, 1e-4])('on noisy data the shortcuts settle most candidates, with a ridge of %d', (ridge) => {
    const scores = scoreByEachRoute(PROBLEMS.noisy, { activation, ridge })
    expect(scores.filter(({ floor, exact }) => floor > 0.97 * exact).length).toBeGreaterThanOrEqual(14)
    expect(scores.filter(({ isByGram }) => isByGram).length).toBeGreaterThanOrEqual(14)
  })
})

test('the normal equations stand back where H is ill-conditioned', () => {
  const problem = makeProblem({ rows: 1000, features: 2, noise: 0 })
  const scores = scoreByEachRoute(problem, { activation: 'sigmoid', neurons: 30 })
  expect(scores.filter(({ isByGram }) => isByGram)).toEqual([])
})
