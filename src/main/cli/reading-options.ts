import { InvalidArgumentError, Option, type Command } from 'commander'
import { AppError } from '#shared/errors.ts'
import { columnMessages } from '#shared/locales/columns.ts'
import { DATE_ORDERS, DECIMALS, SAMPLE_LAYOUTS, type ReadOptions } from '#shared/reading.ts'
import { COLUMN_KINDS, type ColumnKind, type ColumnSummary } from '#shared/table.ts'
import { given, repeatable, toNumber } from './arguments.ts'

type ForcedKinds = [string, ColumnKind][]

export type ReadingFlags = Omit<ReadOptions, 'variables' | 'kinds' | 'needed'> & {
  variable?: string[]
  kind?: ForcedKinds
}

/** Words for the signs that are awkward to type in a shell. */
export const SIGN_NAMES = new Map([
  ['tab', '\t'],
  ['\\t', '\t'],
  ['space', ' '],
  ['comma', ','],
  ['semicolon', ';'],
  ['point', '.'],
])

export function addReadingOptions(command: Command): Command {
  return command
    .optionsGroup('Reading a file:')
    .option('--sheet <name>', 'the sheet of a workbook, by name or from 1')
    .option('--variable <name>', 'a variable of a MAT file (repeatable)', repeatable)
    .addOption(new Option('--samples-in <side>', "where a MAT file's samples are").choices(SAMPLE_LAYOUTS))
    .option('--encoding <name>', 'such as utf-8 or gbk')
    .option('--delimiter <sign>', 'what separates the cells: a sign, tab or space', toSign)
    .option('--decimal <mark>', 'the decimal mark: . or ,', toDecimal)
    .option('--header-row <line>', 'the line of column names, from 1; 0 for none', toNumber)
    .addOption(new Option('--date-order <order>', 'how to read 01/02/03').choices(DATE_ORDERS))
    .option('--missing <value>', 'a word or number that stands for a missing cell (repeatable)', repeatable)
    .option('--kind <column=kind>', `read a column as ${COLUMN_KINDS.join(', ')} (repeatable)`, addKind)
}

/** Parts a command's flags into how to read the file, and the rest. */
export function splitReadingFlags<Flags extends ReadingFlags>(
  flags: Flags,
): [ReadOptions, Omit<Flags, keyof ReadingFlags>] {
  const {
    sheet,
    variable,
    samplesIn,
    encoding,
    delimiter,
    decimal,
    headerRow,
    dateOrder,
    missing,
    kind,
    ...rest
  } = flags
  const renamed = { variables: variable, kinds: kind }
  return [
    given({ sheet, samplesIn, encoding, delimiter, decimal, headerRow, dateOrder, missing, ...renamed }),
    rest,
  ]
}

/** The reader passes over a name that it does not find, which would hide a mistyped one. */
export function checkKindsApply({ kinds = [] }: ReadOptions, columns: ColumnSummary[]): void {
  const known = columns.map(({ name }) => name)
  const [name] = kinds.find(([wanted]) => !known.includes(wanted)) ?? []
  if (name !== undefined) throw new AppError(columnMessages.unknownKindColumn({ name, known }))
}

function toSign(text: string): string {
  return SIGN_NAMES.get(text.toLowerCase()) ?? text
}

function toDecimal(text: string): string {
  const mark = DECIMALS.find((decimal) => decimal === toSign(text))
  if (!mark) throw new InvalidArgumentError('It must be . or ,')
  return mark
}

function addKind(text: string, earlier: ForcedKinds = []): ForcedKinds {
  const kind = COLUMN_KINDS.find((name) => text.endsWith(`=${name}`))
  if (!kind) throw new InvalidArgumentError(`Write COLUMN=KIND, with a kind from ${COLUMN_KINDS.join(', ')}.`)
  return [...earlier, [text.slice(0, text.lastIndexOf('=')), kind]]
}
