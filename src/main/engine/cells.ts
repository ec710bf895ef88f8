// Columns from single cells, as a form gives them.
import type { ModelInput } from '#shared/model.ts'
import type { Cell, Column, Table } from '#shared/table.ts'

export function columnOfCells({ name, kind }: ModelInput, cells: Cell[]): Column {
  if (kind === 'number')
    return { name, kind, values: Float64Array.from(cells, (cell) => Number(cell ?? NaN)) }
  const labels = [...new Set(cells)].filter((cell) => cell !== null)
  return {
    name,
    kind,
    levels: labels.map(String),
    codes: Int32Array.from(cells, (cell) => labels.indexOf(cell ?? NaN)),
  }
}

export function tableOfRow(inputs: ModelInput[], cells: Cell[]): Table {
  return { rows: 1, columns: inputs.map((input, index) => columnOfCells(input, [cells[index] ?? null])) }
}
