import * as z from 'zod/mini'
import type { DatasetContent } from './records.ts'
import { COLUMN_KINDS } from './table.ts'
import type { Message, Text } from './text.ts'

export const LIMITS = {
  rows: 2_000_000,
  columns: 5000,
  cells: 50_000_000,
  /** Different texts, counted column by column. */
  texts: 8_000_000,
  /** Of a file, and of what it unpacks to. */
  bytes: 500_000_000,
  /** Of an unpacked workbook, whose cells take several times that in memory. */
  workbookBytes: 250_000_000,
} as const

/** Those that are told apart by content. The `encoding` option takes any label of the Encoding Standard. */
export const ENCODINGS = ['utf-8', 'utf-16le', 'utf-16be', 'gb18030', 'windows-1252'] as const

/** A space stands for any run of spaces and tabs. */
export const DELIMITERS = [',', ';', '\t', ' ', '|', '，', '；'] as const

export const DECIMALS = ['.', ','] as const
export type Decimal = (typeof DECIMALS)[number]

export const DATE_ORDERS = ['dmy', 'mdy', 'ymd'] as const
export type DateOrder = (typeof DATE_ORDERS)[number]

export const SAMPLE_LAYOUTS = ['rows', 'columns'] as const
export type SampleLayout = (typeof SAMPLE_LAYOUTS)[number]

/** Whatever is left out is decided from the file's content. */
export const readOptionsSchema = z.partial(
  z.object({
    /** A name, or a position counted from 1. */
    sheet: z.string(),
    /** MAT variables, side by side in this order, except that the one with the outputs goes last. */
    variables: z.array(z.string()),
    samplesIn: z.enum(SAMPLE_LAYOUTS),
    encoding: z.string(),
    delimiter: z.string().check(z.minLength(1)),
    decimal: z.enum(DECIMALS),
    /** Counted from 1; 0 when there is none. */
    headerRow: z.int().check(z.minimum(0)),
    /** More words and numbers that stand for a missing cell. */
    missing: z.array(z.string()),
    dateOrder: z.enum(DATE_ORDERS),
    /** By column name. Names that the file lacks are passed over. */
    kinds: z.array(z.tuple([z.string(), z.enum(COLUMN_KINDS)])),
    /** The columns that will be used. Under a header, the others raise no question and no notice. */
    needed: z.array(z.string()),
  }),
)
export type ReadOptions = z.infer<typeof readOptionsSchema>

export type FileFormat = 'text' | 'xlsx' | 'xls' | 'mat5' | 'mat73'

/** A numeric matrix of a MAT file, shaped as MATLAB shows it. A struct's field is named `data.x`. */
export interface VariableShape {
  name: string
  rows: number
  columns: number
}

/** What was decided, under the name of the option that changes it. A key is absent where it does not apply. */
export interface Decisions extends Omit<ReadOptions, 'missing' | 'kinds' | 'needed'> {
  format: FileFormat
  /** The sheets and variables there are to choose from. */
  sheets?: string[]
  allVariables?: VariableShape[]
  /** The ready-made test variables that go with `variables`. */
  testVariables?: string[]
}

export interface Inspection extends DatasetContent {
  decisions: Decisions
}

/** One way to settle an ambiguous file: read it again with these options laid over the earlier ones. */
export interface Answer {
  label: Text
  options: ReadOptions
}

/** Why a file gave no table, with what had been decided by then, so that the user can choose otherwise. */
export interface Obstacle {
  message: Message
  /** Empty when the file is not ambiguous but wrong. */
  answers: Answer[]
  decisions: Decisions
}

/** A far-off value that repeats, such as -9999. To confirm it, add `String(value)` to the `missing` option. */
export interface SuspectedCode {
  value: number
  cells: number
  columns: string[]
  /** The same object is among the reading's notices. */
  message: Message
}
