import type { Cell, CellStyle, FontStyle } from 'hucre'

export type SheetCell = Partial<Cell> | null

export function shaded(rgb: string): CellStyle {
  return { fill: { type: 'pattern', pattern: 'solid', fgColor: { rgb } } }
}

/** A cell's font inherits nothing from the workbook's. */
export function font(changes: FontStyle): FontStyle {
  return { name: 'Calibri', size: 11, ...changes }
}

export const HEADING: CellStyle = {
  ...shaded('E7E6E6'),
  font: font({ bold: true }),
  alignment: { wrapText: true, horizontal: 'right', vertical: 'center' },
}

/**
 * Text that stays text. As a plain value "#N/A" would be written as an error, and a spreadsheet reads
 * "_x0041_" as "A" unless its underscore is escaped.
 */
export function textCell(text: string, style?: CellStyle): SheetCell {
  return { richText: [{ text: text.replace(/_(?=x[0-9a-f]{1,4}_)/gi, '_x005F_') }], style }
}

export function numberCell(value: number | undefined, style?: CellStyle): SheetCell {
  return value === undefined ? null : { value, style }
}

/** Rows of cells, keyed as the writer wants them. */
export function cellMap(rows: SheetCell[][]): Map<string, Partial<Cell>> {
  const cells = new Map<string, Partial<Cell>>()
  rows.forEach((row, rowIndex) =>
    row.forEach((cell, column) => {
      if (cell) cells.set(`${rowIndex},${column}`, cell)
    }),
  )
  return cells
}
