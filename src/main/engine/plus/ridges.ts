// Ridge regression with the λ that held-out rows prefer, target by target.
import { Matrix, QrDecomposition } from 'ml-matrix'
import type { Network } from '#shared/model.ts'
import { fitRidges, loadDesign, networkOf, type Design } from '../kernel/fitting.ts'
import { withScratch } from '../kernel/kernel.ts'
import { meanSquare, type Problem } from '../problem.ts'
import { columnOf, heldOutErrors, placeOfLeast, type Candidate, type Study } from './study.ts'

/** So large that only the constant is left. */
export const FLATTENING_RIDGE = 1e30
const LINE_RIDGES = [
  FLATTENING_RIDGE,
  30,
  10,
  3,
  1,
  0.3,
  0.1,
  0.03,
  0.01,
  3e-3,
  1e-3,
  1e-4,
  1e-6,
  1e-9,
  1e-13,
]

/** The networks of one fit, for the output weights that `choose` gives each target. */
type Path = (choose: (target: number) => number) => Network

export interface Regression {
  design: Design
  layer: Float64Array
  /** From the largest down, so that a tie goes to the simpler fit. */
  ridges: number[]
}

/** Fits each of the parts for every ridge. */
export function fitPaths(
  parts: { problem: Problem; rows?: Int32Array }[],
  { design, layer, ridges }: Regression,
  threads: number,
): Path[] {
  return withScratch(() => {
    const fittings = parts.map(({ problem, rows }) => ({
      problem: loadDesign(problem, design, rows),
      weights: layer,
    }))
    return fitRidges(fittings, ridges, threads).map((solutions, part): Path => {
      const { neurons } = fittings[part].problem
      return (choose) => {
        const outputs = solutions[0].map((_, i) => solutions[choose(Math.floor(i / neurons))][i])
        return networkOf(fittings[part], outputs)
      }
    })
  })
}

/** The place in `ridges` with the least held-out error, for each target. */
export function chooseRidges(folds: Study['folds'], paths: Path[], ridges: number[]): number[] {
  const errors = ridges.map((_, ridge) => {
    const networks = paths.map((path) => path(() => ridge))
    return heldOutErrors(folds, networks).map(meanSquare)
  })
  return errors[0].map((_, target) => placeOfLeast(errors.map((byTarget) => byTarget[target])))
}

/** The mean and a straight line: what the model falls back on where networks do not help. */
export function fitBaselines(study: Study): Candidate[] {
  const { problem, folds, all, activation, threads } = study
  const { narrowed, widen } = problem.features > problem.rows ? inRowSpace(problem) : { narrowed: problem }
  const design = { hidden: 0, activation, isDirect: true }
  const regression = { design, layer: new Float64Array(), ridges: LINE_RIDGES }
  const parts = [all, ...folds.map(({ train }) => train)].map((rows) => ({ problem: narrowed, rows }))
  const [whole, ...paths] = fitPaths(parts, regression, threads).map((path): Path =>
    widen ? (choose) => widen(path(choose)) : path,
  )
  const best = chooseRidges(folds, paths, LINE_RIDGES)
  return [() => 0, (target: number) => best[target]].map((choose) => {
    const networks = paths.map((path) => path(choose))
    return { networks, errors: heldOutErrors(folds, networks), finish: () => whole(choose) }
  })
}

/** With more features than rows, a ridge's weights lie in the span of the rows, where they are fewer to solve for. */
function inRowSpace(problem: Problem): { narrowed: Problem; widen?: (line: Network) => Network } {
  const { rows, features, x } = problem
  const byFeature = new Matrix(Array.from({ length: features }, (_, feature) => columnOf(x, rows, feature)))
  const { orthogonalMatrix: basis, upperTriangularMatrix: coordinates } = new QrDecomposition(byFeature)
  return {
    narrowed: { ...problem, features: rows, x: Float64Array.from(coordinates.to1DArray()) },
    widen: ({ linear, ...rest }) => ({
      ...rest,
      linear: linear && { ...linear, weights: basis.mmul(new Matrix(linear.weights)).to2DArray() },
    }),
  }
}
