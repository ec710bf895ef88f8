import type { Run } from '#shared/records.ts'
import { formatNumber } from '#shared/text.ts'
import { toPositiveInteger } from './arguments.ts'
import { runAsJson } from './experiment-output.ts'
import type { AddCommands } from './session.ts'
import { print, printJson, printTable } from './terminal.ts'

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
}

/** Of the first target; `--json` has them all. */
function figures(run: Run): string[] {
  if (run.status !== 'done') return ['', '', '']
  const test = Object.values(run.metrics.test).at(0)
  return [test?.rmse ?? null, test?.r2 ?? null, run.seconds].map(formatNumber)
}
