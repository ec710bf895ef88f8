import type { Comparison, Standing } from '#shared/comparison/records.ts'
import { summaryTable } from '#shared/comparison/tables.ts'
import { AppError } from '#shared/errors.ts'
import { comparisonMessages } from '#shared/locales/comparison.ts'
import { formatRows } from '#shared/small-table.ts'
import { toPositiveInteger } from './arguments.ts'
import type { AddCommands } from './session.ts'
import { english, print, printJson, printTable } from './terminal.ts'

export const addCompare: AddCommands = (program, openSession) => {
  program
    .command('compare')
    .description("sum up an experiment's methods, and test whether they differ")
    .argument('<experiment...>', 'one id, or several', (text, ids: number[] = []) => [
      ...ids,
      toPositiveInteger(text),
    ])
    .option('--against <method>', 'what the others are tested against (default: gwo)')
    .action(async (experiments: number[], { against }: { against?: string }) => {
      const { call, json } = openSession()
      for (const id of experiments) await call('experiments.get', id)
      let comparison = await call('comparison.summary', { experiments })
      if (comparison.targets.length === 0) throw new AppError(comparisonMessages.nothingTested())
      if (against !== undefined)
        comparison = await call('comparison.summary', { experiments, against: keyOf(against, comparison) })
      if (json) printJson(asJson(comparison))
      else printComparison(comparison)
    })
}

function keyOf(method: string, { targets }: Comparison): string {
  const standings = targets.flatMap(({ standings }) => standings)
  const found = standings.find((standing) => standing.method === method || standing.key === method)
  if (found) return found.key
  const known = [...new Set(standings.map(({ method }) => method))]
  throw new AppError(comparisonMessages.noSuchEntry({ method, known }))
}

function printComparison({ experiments, targets, cautions }: Comparison): void {
  for (const { id, name } of experiments) print(`Experiment ${id}: ${name}`)
  for (const line of english(cautions)) print(line)
  for (const target of targets) {
    const table = summaryTable(target, 'en')
    print()
    print(`Target: ${target.target}`)
    printTable([table.columns, ...formatRows(table)])
    print()
    for (const line of english([target.verdict, target.persistenceVerdict, ...target.cautions])) print(line)
    if (target.notes.length > 0) print()
    for (const line of english(target.notes)) print(line)
  }
}

function asJson({ experiments, targets, cautions }: Comparison): object {
  const method = ({ label, variant, ...standing }: Standing): object => standing
  return {
    experiment: experiments[0].id,
    experiments: experiments.map(({ id }) => id),
    cautions: english(cautions),
    targets: targets.map(
      ({ target, reference, standings, verdict, persistenceVerdict, cautions, notes }) => ({
        target,
        reference,
        verdict: verdict.en,
        verdictCode: verdict.code,
        persistenceVerdict: persistenceVerdict?.en ?? null,
        cautions: english(cautions),
        notes: english(notes),
        methods: standings.map(method),
      }),
    ),
  }
}
