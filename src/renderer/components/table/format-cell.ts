import { formatTime } from '#shared/series.ts'
import type { Cell, ColumnKind } from '#shared/table.ts'

/** Unlike a result, a cell keeps enough digits to be checked against its file. */
export function formatCell(cell: Cell, kind: ColumnKind, digits = 10): string {
  if (typeof cell !== 'number') return cell ?? '–'
  if (kind === 'date') return formatTime(cell, kind)
  return String(Number.isSafeInteger(cell) ? cell : Number(cell.toPrecision(digits)))
}
