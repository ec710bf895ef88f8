import { AppError } from '#shared/errors.ts'
import { readingMessages } from '#shared/locales/reading.ts'
import { LIMITS } from '#shared/reading.ts'
import type { Answer, Decisions, ReadOptions } from '#shared/reading.ts'
import type { Message } from '#shared/text.ts'

/** Passed through the steps of one reading: what the user chose, and what the steps decide and notice. */
export interface Report {
  options: ReadOptions
  decisions: Decisions
  notices: Message[]
  onProgress(fraction: number): void
}

/** The file can be read in more than one way, and only the user knows which is right. */
export class Ambiguity extends AppError {
  readonly answers: Answer[]

  constructor(message: Message, answers: Answer[]) {
    super(message)
    this.answers = answers
  }
}

/** With no header, columns are matched by position, so any of them may be needed. */
export function isNeeded(column: string, { options, decisions }: Report): boolean {
  return !options.needed || !decisions.headerRow || options.needed.includes(column)
}

export function checkSize(rows: number, columns: number): void {
  if (rows > LIMITS.rows) throw new AppError(readingMessages.tooManyRows())
  if (columns > LIMITS.columns) throw new AppError(readingMessages.tooManyColumns())
  if (rows * columns > LIMITS.cells) throw new AppError(readingMessages.tooManyCells())
}

/** Libraries and DataView throw errors of their own on a damaged file, in words that help nobody. */
export function unlessDamaged<Value>(read: () => Value, damaged: () => Message): Value {
  try {
    return read()
  } catch (error) {
    throw error instanceof AppError ? error : new AppError(damaged())
  }
}
