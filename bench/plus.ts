// How long one run of GWO-ELM+ takes on all cores, in a warm job.
import { availableParallelism } from 'node:os'
import { CASES, tableOfCase, timeExperiment } from './training/cases.ts'

const TARGET_SECONDS: Record<string, number> = { concrete: 2, kin8nm: 15, large: 60 }

export default async function benchPlus({ dataFolder }: { dataFolder?: string }): Promise<void> {
  const threads = availableParallelism()
  await timeExperiment(CASES[0].generate(), { methods: ['gwo-plus'], testSize: 0.95 }, threads)
  for (const setup of CASES.filter(({ name }) => name in TARGET_SECONDS)) {
    const table = await tableOfCase(setup, dataFolder)
    const seconds = await timeExperiment(table, { methods: ['gwo-plus'], testSize: setup.testRows }, threads)
    const shape = `${table.rows - setup.testRows} × ${table.columns.length - 1}`
    console.log(`${setup.name}, ${shape}: ${seconds.toFixed(2)} s (target ${TARGET_SECONDS[setup.name]} s)`)
  }
}
