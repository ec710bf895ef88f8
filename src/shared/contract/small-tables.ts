import * as z from 'zod/mini'
import { TABLE_FORMATS } from '../small-table.ts'
import type { Cell } from '../table.ts'
import { takes } from './define.ts'
import { chosenFile } from './files.ts'

const isCell = (value: unknown): boolean =>
  value === null || typeof value === 'number' || typeof value === 'string'
const row = z.custom<Cell[]>((value) => Array.isArray(value) && value.every(isCell))

export const smallTableCalls = {
  'tables.save': takes(
    z.object({
      file: chosenFile,
      format: z.enum(TABLE_FORMATS),
      table: z.object({ columns: z.array(z.string()), rows: z.array(row) }),
    }),
  ).returns(),
}
