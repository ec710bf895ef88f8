import { formatTime, holdsTimesOfDay } from './series.ts'
import type { Cell, ColumnSummary } from './table.ts'

const MOST_DIGITS = 15

export type CellColumn = Pick<ColumnSummary, 'kind'> & Partial<Pick<ColumnSummary, 'min' | 'max'>>

/** A number keeps as many digits as fit in `room` characters, so that its exponent is never what gets cut. */
export function formatDataCell(cell: Cell, column: CellColumn, room = Infinity): string {
  if (typeof cell !== 'number') return cell ?? '–'
  if (holdsTimesOfDay(column)) return formatTime(cell, 'date').split(' ')[1] ?? '00:00'
  if (column.kind === 'date') return formatTime(cell, 'date')
  const whole = Math.max(1, Math.floor(Math.log10(Math.abs(cell))) + 1)
  for (let digits = MOST_DIGITS; digits > 2; digits--) {
    const rounded = Number(cell.toPrecision(digits))
    const text = digits < whole || Math.abs(rounded) < 1e-4 ? exponential(rounded) : String(rounded)
    if (text.length <= room) return text
  }
  return exponential(Number(cell.toPrecision(2)))
}

function exponential(value: number): string {
  return value === 0 ? '0' : value.toExponential()
}
