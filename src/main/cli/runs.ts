import { APP_VERSION } from '#shared/about.ts'
import { rerunVerdict } from '#shared/locales/history.ts'
import { outputFormatOf } from '#shared/output-format.ts'
import type { Run } from '#shared/records.ts'
import { formatNumber } from '#shared/text.ts'
import { toPositiveInteger } from './arguments.ts'
import { followExperiment, printExperiment, runAsJson } from './experiment-output.ts'
import { addForceOption, outputFile, type AddCommands } from './session.ts'
import { print, printJson, printTable } from './terminal.ts'
import { threadsOption } from './training-options.ts'

export const addRuns: AddCommands = (program, openSession) => {
  program
    .command('runs')
    .description('list the stored runs')
    .option('--experiment <id>', 'only those of one experiment', toPositiveInteger)
    .action(async ({ experiment }: { experiment?: number }) => {
      const { call, json } = openSession()
      if (experiment !== undefined) await call('experiments.get', experiment)
      const runs = await call('runs.list', { experiment })
      if (json) return printJson({ runs: runs.map(runAsJson) })
      if (runs.length === 0) return print('No runs yet. Try "gwo-elm demo".')
      const names = new Map((await call('experiments.list')).map(({ id, name }) => [id, `${id} ${name}`]))
      const lines = runs.map((run) => [
        String(run.id),
        names.get(run.experiment) ?? '',
        run.final ? `${run.method} (final)` : run.method,
        run.status,
        String(run.seed),
        ...figures(run),
      ])
      printTable(
        [['run', 'experiment', 'method', 'status', 'seed', 'test RMSE', 'test R²', 'seconds'], ...lines],
        4,
      )
    })

  program
    .command('rerun')
    .description('repeat an experiment from its record, and say whether the results match')
    .argument('<experiment>', 'its id', toPositiveInteger)
    .addOption(threadsOption())
    .action(async (id: number, { threads }: { threads?: number }) => {
      const session = openSession()
      const repeated = await followExperiment(
        session,
        await session.call('experiments.rerun', { id, threads }),
      )
      const check = await session.call('experiments.checkRerun', repeated.id)
      const matches = check?.compared ? check.identical === check.compared : null
      await printExperiment(session, repeated, { matches, ...check })
      if (check && !session.json) print(rerunVerdict(check, APP_VERSION).en)
    })

  const rows = program
    .command('rows')
    .description("save a run's rows: number, side, fold, actual and predicted value")
    .argument('<run>', 'its id', toPositiveInteger)
    .requiredOption('--output <file>', 'a .csv or .xlsx file')
  addForceOption(rows).action(async (id: number, { output, force }: { output: string; force?: boolean }) => {
    const session = openSession()
    const format = outputFormatOf(output)
    await session.call('runs.saveRows', { id, format, file: outputFile(session, output, force) })
    return session.json ? printJson({ output }) : print(`Saved ${output}`)
  })
}

/** Of the first target; `--json` has them all. */
function figures(run: Run): string[] {
  if (run.status !== 'done') return ['', '', '']
  const test = Object.values(run.metrics.test).at(0)
  return [test?.rmse ?? null, test?.r2 ?? null, run.seconds].map(formatNumber)
}
