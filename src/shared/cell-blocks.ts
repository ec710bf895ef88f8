// A column is stored in blocks of rows, so that a page of a table reads little and no one write takes long.
import { isNumeric, type Cell, type Column, type ColumnSummary } from './table.ts'

export const BLOCK_ROWS = 16_384

/** `column` is a position in the table, and `part` counts blocks down that column, both from 0. */
export interface BlockAddress {
  column: number
  part: number
}

export interface Block extends BlockAddress {
  /** The bytes of the column's values or codes. */
  cells: Uint8Array
  /** JSON pairs of code and label, for the codes in this block alone. Null for numbers and dates. */
  labels: string | null
}

export function blockCount(rows: number): number {
  return Math.ceil(rows / BLOCK_ROWS)
}

export function cutBlock(source: Column, address: BlockAddress): Block {
  const rows = [address.part * BLOCK_ROWS, (address.part + 1) * BLOCK_ROWS] as const
  if (isNumeric(source))
    return { ...address, cells: new Uint8Array(source.values.slice(...rows).buffer), labels: null }
  const codes = source.codes.slice(...rows)
  const used = [...new Set(codes)].filter((code) => code >= 0)
  const labels = JSON.stringify(used.map((code) => [code, source.levels[code]]))
  return { ...address, cells: new Uint8Array(codes.buffer), labels }
}

/** A column for `pasteBlock` to fill. */
export function blankColumn({ name, kind, levels }: ColumnSummary, rows: number): Column {
  return kind === 'number' || kind === 'date'
    ? { name, kind, values: new Float64Array(rows) }
    : { name, kind, codes: new Int32Array(rows), levels: Array<string>(levels ?? 0).fill('') }
}

export function pasteBlock(target: Column, { part, cells, labels }: Block): void {
  const { buffer, BYTES_PER_ELEMENT } = isNumeric(target) ? target.values : target.codes
  new Uint8Array(buffer).set(cells, part * BLOCK_ROWS * BYTES_PER_ELEMENT)
  if (!isNumeric(target)) for (const [code, label] of parseLabels(labels)) target.levels[code] = label
}

/** The block's share of the table's rows from `start` up to `end`. */
export function blockCells({ part, cells, labels }: Block, start: number, end: number): Cell[] {
  const rows = [Math.max(0, start - part * BLOCK_ROWS), end - part * BLOCK_ROWS] as const
  // A copy, because the bytes need not be aligned for the type that views them.
  const { buffer } = new Uint8Array(cells)
  if (labels === null)
    return Array.from(new Float64Array(buffer).subarray(...rows), (value) =>
      Number.isNaN(value) ? null : value,
    )
  const byCode = new Map(parseLabels(labels))
  return Array.from(new Int32Array(buffer).subarray(...rows), (code) => byCode.get(code) ?? null)
}

function parseLabels(labels: string | null): [code: number, label: string][] {
  return JSON.parse(labels ?? '[]') as [number, string][]
}
