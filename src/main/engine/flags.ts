import type { CategoryInput, ModelInput, NumberInput } from '#shared/model.ts'
import { FLAGS, NAMED_INPUTS, type Flag, type RowFlags, type TableFlags } from '#shared/prediction.ts'
import type { Column, Table } from '#shared/table.ts'
import { asLabels, asNumbers, findColumns } from './columns.ts'

/** A value that went through a spreadsheet keeps 15 digits, and is not outside for having lost the rest. */
const ROUNDING = 1e-14

type Raise = (row: number) => void

/** Finds the rows where the model guesses: beyond its training range, at a missing cell or a new label. */
export function flagRows(inputs: ModelInput[], table: Table): TableFlags {
  const codes = new Int32Array(table.rows).fill(-1)
  const distinct: RowFlags[] = []

  // Rows with the same flags share one entry, so a million flagged rows make few objects.
  function raiser(flag: Flag, name: string): Raise {
    // Shifted by one, for the code -1.
    const successors: (number | undefined)[] = []
    const extend = (code: number): number => {
      const flags = distinct[code] ?? { outside: [], missing: [], unseen: [] }
      const isFull = flags[flag].length > NAMED_INPUTS
      const next = isFull ? code : distinct.push({ ...flags, [flag]: [...flags[flag], name] }) - 1
      successors[code + 1] = next
      return next
    }
    return (row) => void (codes[row] = successors[codes[row] + 1] ?? extend(codes[row]))
  }

  const names = inputs.map(({ name }) => name)
  findColumns(table, names).forEach((column, index) => {
    const input = inputs[index]
    const missing = raiser('missing', input.name)
    if (input.kind === 'number') checkNumbers(input, column, missing, raiser('outside', input.name))
    else checkLabels(input, column, missing, raiser('unseen', input.name))
  })
  return { codes, distinct, counts: countRows(codes, distinct) }
}

function checkNumbers({ min, max }: NumberInput, column: Column, missing: Raise, outside: Raise): void {
  const { values } = asNumbers(column)
  const [low, high] = [min - ROUNDING * Math.abs(min), max + ROUNDING * Math.abs(max)]
  for (let row = 0; row < values.length; row++) {
    if (values[row] >= low && values[row] <= high) continue
    if (Number.isNaN(values[row])) missing(row)
    else outside(row)
  }
}

function checkLabels(input: CategoryInput, column: Column, missing: Raise, unseen: Raise): void {
  const { codes, levels } = asLabels(column, input.levels)
  const seen = new Set(input.levels)
  const isSeen = levels.map((level) => seen.has(level))
  for (let row = 0; row < codes.length; row++) {
    if (codes[row] < 0) missing(row)
    else if (!isSeen[codes[row]]) unseen(row)
  }
}

function countRows(codes: Int32Array, distinct: RowFlags[]): TableFlags['counts'] {
  const rowsOf = new Int32Array(distinct.length)
  for (let row = 0; row < codes.length; row++) if (codes[row] >= 0) rowsOf[codes[row]]++
  const counts = { outside: 0, missing: 0, unseen: 0, any: 0 }
  distinct.forEach((flags, code) => {
    counts.any += rowsOf[code]
    for (const flag of FLAGS) if (flags[flag].length > 0) counts[flag] += rowsOf[code]
  })
  return counts
}
