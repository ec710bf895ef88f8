import { toLatex, toMarkdown } from '#main/tables/documents.ts'
import type { SmallTable, TableFormat } from '#shared/small-table.ts'

export function writeSmallTable({ table, format }: { table: SmallTable; format: TableFormat }): Uint8Array {
  if (format === 'csv' || format === 'xlsx') throw new Error(`There is no writer for ${format}.`)
  return new TextEncoder().encode(format === 'md' ? toMarkdown(table) : toLatex(table))
}
