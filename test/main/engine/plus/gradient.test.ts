import { expect, test } from 'vitest'
import { descend, loadDesign, startDescent } from '#main/engine/kernel/fitting.ts'
import { doubles, LINE, withScratch } from '#main/engine/kernel/kernel.ts'
import { makeProblem } from '../problems.ts'
import { noise } from '../runs.ts'

const [FEATURES, HIDDEN] = [4, 7]
const PROBLEM = makeProblem({ rows: 301, features: FEATURES, targets: 2 })
const WEIGHTS = Float64Array.from(noise(HIDDEN * (FEATURES + 1)))
const VARIANCES = WEIGHTS.map((_, i) => 1 + (i % 3))
// A ridge this small makes the kernel work in double precision, and the larger one in single.
const DOUBLE = { ridge: 1e-7, decay: 1e-4 }
const SINGLE = { ridge: 1e-3, decay: 1e-4 }

function after(evaluations, activation, weights, penalty) {
  return withScratch(() => {
    const problem = loadDesign(PROBLEM, { hidden: HIDDEN, activation, isDirect: false })
    const descent = startDescent({ problem, weights }, VARIANCES)
    descend([descent], penalty, evaluations, 1)
    // The loss is the second field of a Descent of assembly/lbfgs.ts, and the gradient its second vector.
    const gradient = doubles(descent.state + LINE + weights.byteLength, weights.length).slice()
    return { loss: doubles(descent.state, 2)[1], gradient }
  })
}

test.each(
  ['sigmoid', 'tanh', 'sine'].flatMap((activation) => [
    { activation, penalty: DOUBLE, step: 1e-5, tolerance: 1e-6 },
    { activation, penalty: SINGLE, step: 3e-3, tolerance: 2e-3 },
  ]),
)('the gradient with $activation is that of finite differences, to $tolerance', (setup) => {
  const { activation, penalty, step, tolerance } = setup
  const lossAt = (i, shift) => after(1, activation, WEIGHTS.with(i, WEIGHTS[i] + shift), penalty).loss
  const differences = WEIGHTS.map((_, i) => (lossAt(i, step) - lossAt(i, -step)) / (2 * step))
  const { gradient } = after(1, activation, WEIGHTS, penalty)
  const mismatch = Math.hypot(...gradient.map((slope, i) => slope - differences[i]))
  expect(mismatch / Math.hypot(...differences)).toBeLessThan(tolerance)
})

test.each(['sigmoid', 'tanh', 'sine', 'relu'])(
  'L-BFGS takes the loss with %s down to the noise',
  (activation) => {
    const [start, end] = [1, 200].map((evaluations) => after(evaluations, activation, WEIGHTS, DOUBLE).loss)
    const noiseOfBothTargets = 2 * 0.1 ** 2
    expect(start).toBeGreaterThan(2 * noiseOfBothTargets)
    expect(end).toBeLessThan(1.25 * noiseOfBothTargets)
  },
)
