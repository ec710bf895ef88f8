// Test RMSE on the published splits. GWO_ELM_SPLITS=5 takes the first five, and GWO_ELM_CASES=yacht,concrete some sets.
import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { Worker } from 'node:worker_threads'
import { mean, standardDeviation } from '#shared/descriptive.ts'
import type { Share, SplitErrors } from './accuracy/worker.ts'

/** What GWO-ELM+ must reach, and what it aims for. */
const TARGETS: Record<string, [number, number]> = {
  yacht: [0.45, 0.33],
  energy_heating: [0.45, 0.33],
  concrete: [4.7, 4.2],
  kin8nm: [0.07, 0.064],
  power_plant: [3.9, 3.5],
  wine_quality_red: [0.635, 0.6],
}

export default async function benchAccuracy({ dataFolder }: { dataFolder?: string }): Promise<void> {
  if (!dataFolder) return console.log('Skipped: this needs --data FOLDER.')
  const splits = Number(process.env.GWO_ELM_SPLITS ?? 20)
  console.log(`Mean test RMSE ± its standard error, over ${splits} splits.`)
  for (const name of process.env.GWO_ELM_CASES?.split(',') ?? Object.keys(TARGETS)) {
    const files = {
      tableFile: join(dataFolder, 'regression', `${name}.csv`),
      splitFile: join(dataFolder, 'regression', 'splits', `${name}.json`),
    }
    const errors = await errorsOnEveryCore({ ...files, splits })
    const of = (method: keyof SplitErrors): number[] => errors.map((split) => split[method])
    const [must, aim] = TARGETS[name]
    console.log(name, {
      'GWO-ELM': summary(of('gwo')),
      'GWO-ELM+': `${summary(of('plus'))} (${mean(of('plus')) <= must ? 'target' : 'MISSES'} ${must}, aim ${aim})`,
      'a random start adds': summary(errors.map(({ plus, fromRandom }) => fromRandom - plus)),
      'boosted trees': summary(treeErrors(files.tableFile, files.splitFile, splits)),
    })
  }
}

async function errorsOnEveryCore(work: Omit<Share, 'first' | 'step'>): Promise<SplitErrors[]> {
  const step = availableParallelism()
  const shares = Array.from({ length: step }, async (_, first) => {
    const workerData: Share = { ...work, first, step }
    const [errors] = await once(
      new Worker(new URL('accuracy/worker.ts', import.meta.url), { workerData }),
      'message',
    )
    return errors as SplitErrors[]
  })
  return (await Promise.all(shares)).flat()
}

function treeErrors(tableFile: string, splitFile: string, splits: number): number[] {
  const script = fileURLToPath(new URL('accuracy/trees.py', import.meta.url))
  const python = process.env.GWO_ELM_PYTHON ?? 'python3'
  return JSON.parse(execFileSync(python, [script, tableFile, splitFile, `${splits}`]).toString())
}

function summary(values: number[]): string {
  return `${mean(values).toPrecision(4)} ± ${(standardDeviation(values) / Math.sqrt(values.length)).toPrecision(2)}`
}
