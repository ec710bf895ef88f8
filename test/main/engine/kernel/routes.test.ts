// Each shortcut of the kernel against its own QR, candidate by candidate.
import { describe, expect, test } from 'vitest'
import { weightBounds } from '#main/engine/fit.ts'
import { withScratch } from '#main/engine/kernel/kernel.ts'
import { allocateWorkspaces, loadProblem } from '#main/engine/kernel/load.ts'
import { evaluateBatch, GRAM, loadScreen, SCREEN } from '#main/engine/kernel/scorer.ts'
import { drawPosition } from '#main/engine/optimizers/optimizer.ts'
import { createRandom } from '#main/engine/random.ts'
import { ACTIVATIONS } from '#shared/settings.ts'
import { range } from '../../../support/columns.ts'
import { expectSameError, makeProblem } from '../problems.ts'

/** Hands `check` a function that scores the same candidates by given routes, and their fitness by QR. */
function withCandidates(problem, layer, check) {
  withScratch(() => {
    const loaded = loadProblem(problem, { neurons: 15, ridge: 0, ...layer })
    const workspaces = allocateWorkspaces(loaded, 1, loadScreen(loaded))
    const [box, random] = [weightBounds(problem.features, loaded.neurons), createRandom(1, 'candidates')]
    // Searches also visit small weights, where neurons are nearly alike, and the corners of the box.
    const shapes = [(w) => w, (w) => w / 4, (w) => Math.round(w)]
    const candidates = range(24, (i) => drawPosition(box, random).map(shapes[i % 3]))
    const score = (routes, bounds = new Float64Array(24).fill(Infinity)) =>
      evaluateBatch(loaded, workspaces, candidates, bounds, routes)
    check(score, score(0).fitness)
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
  test.each(Object.keys(PROBLEMS))('the screen passes every winner, and Gram agrees with QR: %s', (name) => {
    withCandidates(PROBLEMS[name], { activation }, (score, exact) => {
      const barelyBeaten = exact.map((fitness) => fitness * (1 + 1e-12))
      score(SCREEN | GRAM, barelyBeaten).fitness.forEach((fitness, i) => expectSameError(fitness, exact[i]))
    })
  })

  test.each([0, 1e-4])('on noisy data the shortcuts settle most candidates, with a ridge of %d', (ridge) => {
    withCandidates(PROBLEMS.noisy, { activation, ridge }, (score, exact) => {
      const settled = (route, bounds?) => score(route, bounds).routes.filter((used) => used === route).length
      expect(
        settled(
          SCREEN,
          exact.map((fitness) => fitness * 0.97),
        ),
      ).toBeGreaterThanOrEqual(14)
      expect(settled(SCREEN, exact)).toBe(0)
      expect(settled(GRAM)).toBeGreaterThanOrEqual(14)
    })
  })
})

test('the normal equations stand back where H is ill-conditioned', () => {
  const problem = makeProblem({ rows: 1000, features: 2, noise: 0 })
  withCandidates(problem, { activation: 'sigmoid', neurons: 30 }, (score, exact) => {
    expect(score(GRAM).fitness).toEqual(exact)
  })
})
