import { execFileSync } from 'node:child_process'
import { availableParallelism } from 'node:os'
import { fileURLToPath } from 'node:url'
import { POPULATION, type Case } from './cases.ts'

const SCRIPT = fileURLToPath(new URL('gwo_elm.py', import.meta.url))

/** Seconds for one search. */
export interface Baseline {
  pinv: number
  tuned: number
  tunedSolver: string
}

type Timings = Record<string, { seconds: number; isRight: boolean }>

/** Each solver gets whichever is faster for it, one BLAS thread or all cores. */
export function timeNumpy(csvFile: string, { testRows, hidden, iterations }: Case): Baseline {
  const python = process.env.GWO_ELM_PYTHON ?? 'python3'
  // These two would keep OpenBLAS from using the best code for the processor.
  const { OPENBLAS_CORETYPE, OPENBLAS_L2_SIZE, ...inherited } = process.env
  const timings = [...new Set([1, availableParallelism()])].flatMap((threads) => {
    const counts = ['OPENBLAS', 'OMP', 'MKL'].map((library) => [`${library}_NUM_THREADS`, `${threads}`])
    const args = [SCRIPT, csvFile, testRows, hidden, POPULATION, iterations].map(String)
    try {
      const output = execFileSync(python, args, { env: { ...inherited, ...Object.fromEntries(counts) } })
      return Object.entries(JSON.parse(output.toString()) as Timings)
    } catch (cause) {
      throw new Error(
        `"${python}" could not run the baseline. Set GWO_ELM_PYTHON to a Python with NumPy and SciPy.`,
        { cause },
      )
    }
  })
  const ranked = timings.filter(([, { isRight }]) => isRight).sort(([, a], [, b]) => a.seconds - b.seconds)
  const [[, pinv]] = ranked.filter(([solver]) => solver === 'pinv')
  const [[tunedSolver, tuned]] = ranked.filter(([solver]) => solver !== 'pinv')
  return { pinv: pinv.seconds, tuned: tuned.seconds, tunedSolver }
}
