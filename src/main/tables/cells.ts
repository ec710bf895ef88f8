import type { Decimal } from '#shared/reading.ts'
import { textOf } from './grid.ts'
import type { Cell } from './grid.ts'
import { Form, readNumber, scanNumber } from './numbers.ts'

/** Added to the form of a number that was written with the column's unit. */
export const WITH_UNIT = 16

/** One column's cells before its kind is known: nine bytes a cell, and each different text once. */
export class Cells {
  /** A number, an instant, or an index into `texts`, as the cell's form says. */
  values: Float64Array<ArrayBuffer>
  forms: Uint8Array<ArrayBuffer>
  readonly texts: string[] = []
  /** The first unit met. A number with another is a text. */
  unit = ''
  readonly #indexOfText = new Map<string, number>()
  readonly #refusedForm: number

  constructor(rows: number, decimal?: Decimal) {
    this.values = new Float64Array(rows)
    this.forms = new Uint8Array(rows)
    this.#refusedForm = decimal === undefined ? Form.text : decimal === '.' ? Form.comma : Form.point
  }

  static ofNumbers(values: Float64Array<ArrayBuffer>): Cells {
    const cells = new Cells(0)
    cells.values = values
    cells.forms = new Uint8Array(values.length).fill(Form.plain)
    for (let row = 0; row < values.length; row++) {
      if (Number.isNaN(values[row])) cells.forms[row] = Form.empty
      else if (!Number.isFinite(values[row])) cells.setText(row, String(values[row]))
    }
    return cells
  }

  set(row: number, cell: Cell): void {
    if (typeof cell !== 'string') {
      this.values[row] = Number(cell)
      this.forms[row] = typeof cell === 'number' ? Form.plain : Form.date
      return
    }
    const text = cell.trim()
    if (text === '') return
    const form = scanNumber(text, this.values, row)
    if (form !== Form.text && form !== this.#refusedForm) this.forms[row] = form
    else if (this.#indexOfText.has(text) || !this.#setDecorated(row, text)) this.setText(row, text)
  }

  setText(row: number, text: string): void {
    let index = this.#indexOfText.get(text)
    if (index === undefined) this.#indexOfText.set(text, (index = this.texts.push(text) - 1))
    this.values[row] = index
    this.forms[row] = Form.text
  }

  /** The cell in words: exact for a text, and in the usual spelling for a number or a date. */
  textAt(row: number): string {
    const [form, value] = [this.forms[row], this.values[row]]
    if (form === Form.empty) return ''
    if (form === Form.text) return this.texts[value]
    if (form === Form.date) return textOf(new Date(value))
    return `${value}${form & WITH_UNIT ? ` ${this.unit}` : ''}`
  }

  /** Moves the buffers rather than copying them, so that a large table is never held twice. */
  resize(rows: number): void {
    this.values = new Float64Array(this.values.buffer.transfer(rows * Float64Array.BYTES_PER_ELEMENT))
    this.forms = new Uint8Array(this.forms.buffer.transfer(rows))
  }

  #setDecorated(row: number, text: string): boolean {
    const number = readNumber(text)
    if (!number || number.form === this.#refusedForm) return false
    if (number.unit && number.unit !== (this.unit ||= number.unit)) return false
    this.values[row] = number.value
    this.forms[row] = number.form | (number.unit ? WITH_UNIT : 0)
    return true
  }
}
