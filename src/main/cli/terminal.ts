// Results go to standard output. Notices and progress go to standard error, so a pipe gets results alone.
import { eastAsianWidth } from 'get-east-asian-width'
import { AppError } from '#shared/errors.ts'
import { fileMessages } from '#shared/locales/files.ts'
import type { Text } from '#shared/text.ts'

const CLEAR_LINE = '\r\x1b[K'

/** A control character in a user's text would break a table, or drive the terminal. */
function harmless(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ')
}

/**
 * Keeps a failed write from crashing the program. What it returns waits for the last write, and throws if a
 * result was lost. A reader that leaves early, as `head` does, has lost nothing that it wanted.
 */
export function watchOutput(): () => Promise<void> {
  let failure: NodeJS.ErrnoException | undefined
  process.stdout.on('error', (error) => (failure ??= error))
  process.stderr.on('error', () => undefined)
  return async () => {
    await new Promise((resolve) => process.stdout.write('', resolve))
    if (failure && failure.code !== 'EPIPE')
      throw new AppError(fileMessages.outputLost({ detail: failure.message }), 'system')
  }
}

export function print(line = ''): void {
  console.log(harmless(line))
}

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value, null, 2))
}

/** A Chinese character takes two cells of a terminal, and an accent none. */
function widthOf(text: string): number {
  const characters = [...text.replace(/\p{Mn}/gu, '')]
  return characters.reduce((width, character) => width + eastAsianWidth(character.codePointAt(0) ?? 0), 0)
}

/** The first `textColumns` columns align left, and the rest, which hold numbers, align right. */
export function printTable(rows: string[][], textColumns = 1): void {
  const cells = rows.map((row) => row.map(harmless))
  const widths = cells[0].map((_, column) =>
    cells.reduce((widest, row) => Math.max(widest, widthOf(row[column])), 0),
  )
  const pad = (cell: string, column: number): string => {
    const spaces = ' '.repeat(widths[column] - widthOf(cell))
    return column < textColumns ? cell + spaces : spaces + cell
  }
  console.log(cells.map((row) => row.map(pad).join('  ').trimEnd()).join('\n'))
}

/** The command line speaks English. */
export function english(texts: (Text | null)[]): string[] {
  return texts.flatMap((text) => text?.en ?? [])
}

export function notify(notices: Pick<Text, 'en'>[]): void {
  showProgress('')
  for (const { en } of notices) console.error(harmless(en))
}

/** Replaces the last progress line. Shows nothing unless a person is watching. */
export function showProgress(line: string): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE + line)
}

export function percent(fraction: number): string {
  return `${Math.floor(fraction * 100)}%`
}
