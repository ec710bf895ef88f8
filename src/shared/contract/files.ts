import * as z from 'zod/mini'
import { takes } from './define.ts'

/** A file that the user chose, by a dialog, a drop or the command line. The page never sees its path. */
export const chosenFile = z.object({ token: z.string(), name: z.string() })
export type ChosenFile = z.infer<typeof chosenFile>

/** Where a table comes from: a file, or cells pasted from a spreadsheet. */
export const tableSource = z.union([chosenFile, z.object({ pasted: z.string(), name: z.string() })])
export type TableSource = z.infer<typeof tableSource>

export const fileCalls = {
  'files.write': takes(z.object({ file: chosenFile, bytes: z.instanceof(Uint8Array) })).returns(),
}
