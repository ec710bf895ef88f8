import { Option, type Command } from 'commander'
import { DECIMALS, type ReadOptions } from '#shared/reading.ts'
import { given, repeatable, toNumber } from './arguments.ts'

export type ReadingFlags = Omit<ReadOptions, 'variables' | 'samplesIn' | 'dateOrder' | 'kinds'> & {
  variable?: string[]
}

export function addReadingOptions(command: Command): Command {
  return command
    .optionsGroup('Reading a file:')
    .option('--sheet <name>', 'the sheet of a workbook')
    .option('--variable <name>', 'a variable of a MAT file (repeatable)', repeatable)
    .option('--encoding <name>', 'such as utf-8 or gbk')
    .option('--delimiter <character>', 'what separates the cells')
    .addOption(new Option('--decimal <mark>', 'the decimal mark').choices(DECIMALS))
    .option('--header-row <row>', 'the row of column names, from 1; 0 for none', toNumber)
    .option('--missing <value>', 'a word or number that stands for a missing cell (repeatable)', repeatable)
}

/** Parts a command's flags into how to read the file, and the rest. */
export function splitReadingFlags<Flags extends ReadingFlags>(
  flags: Flags,
): [ReadOptions, Omit<Flags, keyof ReadingFlags>] {
  const { sheet, variable, encoding, delimiter, decimal, headerRow, missing, ...rest } = flags
  return [given({ sheet, variables: variable, encoding, delimiter, decimal, headerRow, missing }), rest]
}
