import { toLatex, toMarkdown } from '#main/tables/documents.ts'
import { writeTable } from '#main/tables/write.ts'
import { numericColumns, type SmallTable, type TableFormat } from '#shared/small-table.ts'
import type { Column, Table } from '#shared/table.ts'

function toTable(table: SmallTable): Table {
  const columns = numericColumns(table).map((isNumeric, column): Column => {
    const name = table.columns[column]
    const cells = table.rows.map((row) => row[column])
    if (isNumeric) {
      const values = Float64Array.from(cells, (cell) => (Number.isFinite(cell) ? Number(cell) : NaN))
      return { name, kind: 'number', values }
    }
    const codes = Int32Array.from(cells, (cell, row) => (cell === null ? -1 : row))
    return { name, kind: 'text', codes, levels: cells.map(String) }
  })
  return { rows: table.rows.length, columns }
}

export async function writeSmallTable(input: {
  table: SmallTable
  format: TableFormat
}): Promise<Uint8Array> {
  const { table, format } = input
  if (format === 'csv' || format === 'xlsx') return writeTable(toTable(table), format)
  return new TextEncoder().encode(format === 'md' ? toMarkdown(table) : toLatex(table))
}
