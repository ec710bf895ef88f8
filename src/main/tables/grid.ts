import { formatTime } from '#shared/series.ts'
import { looksLikeDate } from './dates.ts'
import { isGap } from './missing.ts'
import { numberIn } from './numbers.ts'

/** Text files hold only strings. An empty cell is ''. */
export type Cell = string | number | Date

export interface Row {
  /** Counted from 1, as an editor or a spreadsheet shows it. */
  line: number
  /** Differs where a quoted cell of a text file runs over several lines. */
  lastLine?: number
  cells: Cell[]
  /** Set on a text file's last line when no line end follows it. */
  unfinished?: boolean
}

/** A text file or a sheet, before anything is known of its header. */
export interface Grid {
  /** Starts from the top at each call. Blank rows may be passed over. */
  rows(): Iterable<Row>
  /** Null for a sheet, where a row's length means nothing. */
  delimiter: string | null
}

/** A value is a number or a date; a gap is a sign for missing, such as NA. */
export type CellSort = 'empty' | 'gap' | 'value' | 'word'

export function sortOf(cell: Cell, missing: readonly string[] = []): CellSort {
  if (typeof cell !== 'string') return 'value'
  const text = cell.trim()
  if (text === '') return 'empty'
  if (!Number.isNaN(numberIn(text)) || looksLikeDate(text)) return 'value'
  return isGap(text) || missing.includes(text) ? 'gap' : 'word'
}

export function isFilled(cell: Cell): boolean {
  return typeof cell !== 'string' || cell.trim() !== ''
}

/** How many cells a row has, up to its last filled one. */
export function extentOf(cells: Cell[]): number {
  return cells.findLastIndex(isFilled) + 1
}

export function lineAfter({ line, lastLine = line }: Row): number {
  return lastLine + 1
}

export function textOf(cell: Cell): string {
  return typeof cell === 'object' ? formatTime(cell.getTime(), 'date') : String(cell).trim()
}

export function countOf<Item>(items: readonly Item[], test: (item: Item, index: number) => boolean): number {
  return items.reduce((count: number, item, index) => count + Number(test(item, index)), 0)
}
