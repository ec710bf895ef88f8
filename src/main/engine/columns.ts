import { AppError } from '#shared/errors.ts'
import { sampleMessages } from '#shared/locales/samples.ts'
import { isNumeric } from '#shared/table.ts'
import type { Column, LabelColumn, NumericColumn, Table } from '#shared/table.ts'

/** The columns of these names, in this order. An error names all that the table lacks. */
export function findColumns(table: Table, names: string[], absent = sampleMessages.columnsAbsent): Column[] {
  const byName = new Map(table.columns.map((column) => [column.name, column]))
  const missing = names.filter((name) => !byName.has(name))
  if (missing.length > 0) throw new AppError(absent({ names: missing }))
  return names.flatMap((name) => byName.get(name) ?? [])
}

/** A small or empty column may have been read as labels, and still hold nothing but numbers. */
export function asNumbers(column: Column): NumericColumn {
  if (isNumeric(column)) return column
  const { name, codes, levels } = column
  const numbers = levels.map(Number)
  const row = codes.findIndex((code) => code >= 0 && !Number.isFinite(numbers[code]))
  if (row >= 0)
    throw new AppError(sampleMessages.labelAmongNumbers({ name, row: row + 1, label: levels[codes[row]] }))
  return { name, kind: 'number', values: Float64Array.from(codes, (code) => numbers[code] ?? NaN) }
}

/** Labels such as 1, 2 and 03 may have been read as numbers. Each takes its spelling in `known`, if any. */
export function asLabels(column: Column, known: (string | null)[] = []): LabelColumn {
  if (!isNumeric(column)) return column
  const spellings = new Map(
    known.flatMap((level) => (level === null ? [] : [[Number(level), level] as const])),
  )
  const codeOf = new Map<number, number>()
  const codes = new Int32Array(column.values.length)
  column.values.forEach((value, row) => {
    if (!Number.isNaN(value) && !codeOf.has(value)) codeOf.set(value, codeOf.size)
    codes[row] = codeOf.get(value) ?? -1
  })
  const levels = Array.from(codeOf.keys(), (value) => spellings.get(value) ?? String(value))
  return { name: column.name, kind: 'category', codes, levels }
}

/** The cells of `first`, then those of `second` read as the same kind. */
export function joinColumns(first: Column, second: Column): Column {
  if (isNumeric(first)) return { ...first, values: concatenate([first.values, asNumbers(second).values]) }
  const added = asLabels(second, first.levels)
  const levels = [...new Set([...first.levels, ...added.levels])]
  const codeOf = new Map(levels.map((level, code) => [level, code]))
  const codes = new Int32Array(first.codes.length + added.codes.length)
  codes.set(first.codes)
  codes.set(
    added.codes.map((code) => codeOf.get(added.levels[code]) ?? -1),
    first.codes.length,
  )
  return { ...first, codes, levels }
}

export function concatenate(parts: Float64Array[]): Float64Array {
  const whole = new Float64Array(parts.reduce((sum, part) => sum + part.length, 0))
  let at = 0
  for (const part of parts) {
    whole.set(part, at)
    at += part.length
  }
  return whole
}

export function pick(values: Float64Array, rows: Int32Array): Float64Array {
  const picked = new Float64Array(rows.length)
  for (let i = 0; i < rows.length; i++) picked[i] = values[rows[i]]
  return picked
}

/** 0 … count - 1, or those of them that pass a test. */
export function indices(count: number, passes?: (index: number) => boolean): Int32Array {
  const found = new Int32Array(count)
  let size = 0
  for (let index = 0; index < count; index++) if (!passes || passes(index)) found[size++] = index
  return size === count ? found : found.slice(0, size)
}
