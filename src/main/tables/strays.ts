import { readingMessages } from '#shared/locales/reading.ts'
import type { Draft } from './kinds.ts'
import type { Report } from './report.ts'

/** Gives the line of the file that a row came from. */
export type LineOf = (row: number) => number

const STRAYS_SHOWN = 3

/** The cells of a column that are not of its kind. They become missing, and a notice points at them. */
export class Strays {
  readonly #draft: Draft
  readonly #lineOf: LineOf
  readonly #shown: { line: number; text: string }[] = []
  #count = 0

  constructor(draft: Draft, lineOf: LineOf) {
    this.#draft = draft
    this.#lineOf = lineOf
  }

  /** Call it before the cell is overwritten. */
  add(row: number): void {
    if (this.#count++ < STRAYS_SHOWN)
      this.#shown.push({ line: this.#lineOf(row), text: this.#draft.cells.textAt(row) })
  }

  notice({ notices }: Report): void {
    if (this.#count === 0) return
    const { name, kind } = this.#draft
    notices.push(
      readingMessages.strayCells({
        column: name,
        isDate: kind === 'date',
        count: this.#count,
        cells: this.#shown,
      }),
    )
  }
}
