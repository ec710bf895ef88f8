// GWO-ELM against NumPy, side by side. GWO_ELM_CASES=reference,wide picks some of the cases.
import { availableParallelism } from 'node:os'
import { writeTable } from '#main/tables/write.ts'
import { counted } from '#shared/text.ts'
import { runForJson } from '../test/support/command-line.ts'
import { scratchFolder } from '../test/support/scratch.ts'
import { timeNumpy } from './training/baseline.ts'
import { CASES, tableOfCase, timeWarmRun, type Case } from './training/cases.ts'

const WARM_SECONDS = 5
const STUDY_SECONDS = 5

export default async function benchTraining({ dataFolder }: { dataFolder?: string }): Promise<void> {
  const chosen = process.env.GWO_ELM_CASES?.split(',')
  const scratch = scratchFolder()
  const rows: Record<string, Record<string, string | number>> = {}
  try {
    for (const setup of CASES.filter(({ name }) => chosen?.includes(name) ?? true)) {
      const table = await tableOfCase(setup, dataFolder)
      const file = scratch.file(`${setup.name}.csv`, await writeTable(table, 'csv'))
      const numpy = timeNumpy(file, setup)
      const warm = await timeWarmRun(table, setup, availableParallelism(), WARM_SECONDS)
      const repeats = Math.ceil(STUDY_SECONDS / warm)
      const study = (await timeCommand(scratch.file(setup.name), file, setup, repeats)) / repeats

      const shape = `${table.rows - setup.testRows} × ${table.columns.length - 1}, ${setup.hidden}`
      const compare = (seconds: number): Record<string, string | number> => ({
        seconds: Number(seconds.toPrecision(3)),
        'against pinv': ratio(numpy.pinv, seconds, setup.targets.pinv),
        'against tuned': `${numpy.tunedSolver} ${ratio(numpy.tuned, seconds, setup.targets.tuned)}`,
      })
      rows[`${setup.name} ${shape}: warm run`] = compare(warm)
      rows[`${setup.name}: command line, ${counted(repeats, 'repeat')}`] = compare(study)
    }
  } finally {
    scratch.remove()
  }
  console.log(`Seconds a run, on ${dataFolder ? 'real data where there is some' : 'generated data'}.`)
  console.table(rows)
}

/** The whole process in a new workspace: start, import, training, metrics, storing and printing. */
async function timeCommand(workspace: string, file: string, setup: Case, repeats: number): Promise<number> {
  const options = {
    methods: 'gwo',
    hidden: setup.hidden,
    iterations: setup.iterations,
    'test-size': setup.testRows,
    repeats,
  }
  const start = performance.now()
  await runForJson(
    workspace,
    'train',
    file,
    ...Object.entries(options).map(([name, value]) => `--${name}=${value}`),
  )
  return (performance.now() - start) / 1000
}

function ratio(baseline: number, seconds: number, target: number): string {
  const times = baseline / seconds
  return `${baseline.toPrecision(3)} s: ${times.toFixed(1)}× (${times >= target ? 'target' : 'MISSES'} ${target}×)`
}
