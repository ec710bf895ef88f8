import { leftOutLabels } from '#shared/locales/columns.ts'
import type { Decisions } from '#shared/reading.ts'
import { formatTime } from '#shared/series.ts'
import type { ColumnSummary } from '#shared/table.ts'
import { counted, formatCount, formatNumber } from '#shared/text.ts'
import {
  addReadingOptions,
  checkKindsApply,
  SIGN_NAMES,
  splitReadingFlags,
  type ReadingFlags,
} from './reading-options.ts'
import { fileToRead, progressOf, type AddCommands } from './session.ts'
import { english, notify, print, printJson, printTable } from './terminal.ts'

export const addInspect: AddCommands = (program, openSession) => {
  const command = program
    .command('inspect')
    .description('show how a file is read; stores nothing')
    .argument('<file>')
  addReadingOptions(command).action(async (path: string, flags: ReadingFlags) => {
    const session = openSession()
    const request = { source: fileToRead(session, path), options: splitReadingFlags(flags)[0] }
    const inspection = await session.call('datasets.inspect', request, progressOf('Reading'))
    const { rows, columns, outputs, notices, decisions } = inspection
    checkKindsApply(request.options, columns)
    notify(notices)
    if (session.json) return printJson({ rows, notices: english(notices), columns, outputs, decisions })
    print(`${counted(rows, 'row')}, ${counted(columns.length, 'column')}`)
    print(`Read as ${describe(decisions)}`)
    printTable(
      [['column', 'kind', 'left out as', 'missing', 'min', 'max', 'mean'], ...columns.map(lineOf)],
      3,
    )
  })
}

function describe({ format, sheets, allVariables, ...decided }: Decisions): string {
  const choices = Object.entries(decided).map(([option, value]) => {
    const words = option.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
    return `${words} ${[...SIGN_NAMES].find(([, sign]) => sign === value)?.[0] ?? [value].flat().join(' + ')}`
  })
  return `${format}: ${choices.join(', ')}`
}

function lineOf({ name, kind, leftOut, missing, min, max, mean }: ColumnSummary): string[] {
  const format = (value: number | null): string =>
    kind === 'date' && value !== null
      ? formatTime(Math.round(value / 1000) * 1000, kind)
      : formatNumber(value)
  return [
    name,
    kind,
    leftOut ? leftOutLabels[leftOut].en : '',
    formatCount(missing),
    ...[min, max, mean].map(format),
  ]
}
