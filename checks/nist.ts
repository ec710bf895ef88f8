import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { withScratch } from '#main/engine/kernel/kernel.ts'
import { loadProblem } from '#main/engine/kernel/load.ts'
import { solveOutputWeights } from '#main/engine/kernel/solve.ts'

interface Certified {
  /** Of the one input, in a polynomial. Null for an intercept and several inputs. */
  powers: number[] | null
  x: number[][]
  y: number[]
  beta: number[]
}

/** What LAPACK reaches on the worst of these sets, with its columns scaled. */
const TOLERANCE = 1.6e-6

/** The solver of the output weights against the certified linear least-squares answers of NIST's StRD. */
export default async function checkNist(dataFolder: string): Promise<void> {
  const sets: Record<string, Certified> = JSON.parse(
    readFileSync(join(dataFolder, 'nist/certified.json'), 'utf8'),
  )
  const errors = Object.entries(sets).map(([name, { powers, x, y, beta }]) => {
    const design = x.map((row) => powers?.map((power) => row[0] ** power) ?? [1, ...row])
    const error = Math.max(...solve(design, y).map((value, i) => Math.abs(value / beta[i] - 1)))
    console.log(`${name}: largest relative error of a coefficient ${error.toExponential(1)}`)
    return error
  })
  assert(Math.max(...errors) <= TOLERANCE, `a relative error is above ${TOLERANCE}`)
}

/** The design matrix takes the place of H, by way of a layer that only scales each column by a power of two. */
function solve(design: number[][], y: number[]): number[] {
  const columns = design[0].map((_, column) => design.map((row) => row[column]))
  const features = columns.length
  const scales = columns.map((column) => 2 ** -Math.round(Math.log2(Math.hypot(...column))))
  const layer = new Float64Array(features * (features + 1))
  scales.forEach((scale, i) => (layer[i * (features + 1) + i] = scale))
  const problem = {
    rows: y.length,
    features,
    targets: 1,
    x: Float64Array.from(columns.flat()),
    y: Float64Array.from(y),
  }
  return withScratch(() => {
    const loaded = loadProblem(problem, { neurons: features, activation: 'identity', ridge: 0 })
    return solveOutputWeights(loaded, layer).map(([weight], i) => weight * scales[i])
  })
}
