import Papa from 'papaparse'
import type { Decisions, Obstacle, ReadOptions, SuspectedCode } from '#shared/reading.ts'
import type { Column, Table } from '#shared/table.ts'
import type { Message } from '#shared/text.ts'

export interface Reading {
  table: Table
  /** A MAT file's ready-made test variables, under the column names of `table`. */
  testTable: Table | null
  /** The columns of a MAT file's output variable. */
  outputs: string[]
  /** False when the column names are made up, so that columns can only match by position. */
  hasHeader: boolean
  decisions: Decisions
  notices: Message[]
  suspectedCodes: SuspectedCode[]
}

type Progress = (fraction: number) => void

/** Throws an AppError for a file that is wrong or ambiguous. */
export async function readTable(
  bytes: Uint8Array,
  options: ReadOptions,
  onProgress?: Progress,
): Promise<Reading> {
  const { data, meta } = Papa.parse<string[]>(new TextDecoder().decode(bytes), { skipEmptyLines: true })
  const [names, ...rows] = data
  const kinds = new Map(options.kinds)
  const columns = names.map((name, index): Column => {
    const cells = rows.map((row) => row[index] ?? '')
    if (kinds.get(name) !== 'category' && cells.every((cell) => !Number.isNaN(Number(cell))))
      return { name, kind: 'number', values: Float64Array.from(cells, parseFloat) }
    const levels = [...new Set(cells)].filter(Boolean)
    return { name, kind: 'category', levels, codes: Int32Array.from(cells, (cell) => levels.indexOf(cell)) }
  })
  onProgress?.(1)
  return {
    table: { rows: rows.length, columns },
    testTable: null,
    outputs: [],
    hasHeader: true,
    decisions: { format: 'text', encoding: 'utf-8', delimiter: meta.delimiter, decimal: '.', headerRow: 1 },
    notices: [],
    suspectedCodes: [],
  }
}

/** For the import dialog: where another option could help, gives the obstacle instead of throwing. */
export async function tryReadTable(
  bytes: Uint8Array,
  options: ReadOptions,
  onProgress?: Progress,
): Promise<Reading | { obstacle: Obstacle }> {
  return readTable(bytes, options, onProgress)
}
