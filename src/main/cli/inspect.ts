import { counted, formatCount, formatNumber } from '#shared/text.ts'
import { addReadingOptions, splitReadingFlags, type ReadingFlags } from './reading-options.ts'
import { fileToRead, progressOf, type AddCommands } from './session.ts'
import { notify, print, printJson, printTable } from './terminal.ts'

export const addInspect: AddCommands = (program, openSession) => {
  const command = program
    .command('inspect')
    .description('show how a file is read; stores nothing')
    .argument('<file>')
  addReadingOptions(command).action(async (path: string, flags: ReadingFlags) => {
    const session = openSession()
    const request = { source: fileToRead(session, path), options: splitReadingFlags(flags)[0] }
    const { rows, columns, notices } = await session.call('datasets.inspect', request, progressOf('Reading'))
    notify(notices)
    if (session.json) return printJson({ rows, notices: notices.map(({ en }) => en), columns })
    print(`${counted(rows, 'row')}, ${counted(columns.length, 'column')}`)
    const lines = columns.map(({ name, kind, missing, min, max, mean }) => [
      name,
      kind,
      formatCount(missing),
      ...[min, max, mean].map(formatNumber),
    ])
    printTable([['column', 'kind', 'missing', 'min', 'max', 'mean'], ...lines], 2)
  })
}
