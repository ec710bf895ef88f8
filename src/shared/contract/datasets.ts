import * as z from 'zod/mini'
import type { Correlations, Distribution, Relation } from '../exploring.ts'
import {
  readOptionsSchema,
  type Decisions,
  type Inspection,
  type Obstacle,
  type SuspectedCode,
} from '../reading.ts'
import type { Dataset, DatasetContent, ListedDataset } from '../records.ts'
import { SAMPLES } from '../samples.ts'
import type { Cell } from '../table.ts'
import { id, nothing, takes } from './define.ts'
import { chosenFile, tableSource } from './files.ts'

/** How a source reads, before anything is stored. Its notices leave out those of the suspected codes. */
export interface Preview extends Omit<DatasetContent, 'hash'> {
  /** The first rows, one array a column. */
  cells: Cell[][]
  /** Of a MAT file's ready-made test variables. */
  testRows: number | null
  hasHeader: boolean
  decisions: Decisions
  suspectedCodes: SuspectedCode[]
}

export interface ImportedDataset extends Dataset {
  /** The workspace already held this content. */
  reused: boolean
}

/** What used a dataset, to train or to test. */
export interface Dependents {
  experiments: number
  models: number
  unfinishedRuns: number
  /** The names of the datasets whose ready-made test rows it holds. */
  testRowsOf: string[]
}

/** A table is fetched in tiles of this size. */
export const TILE = { rows: 128, columns: 8 } as const

const reading = z.object({ source: tableSource, options: readOptionsSchema })
const name = z.string().check(z.trim(), z.minLength(1))
const names = z.array(z.string())
const index = z.int().check(z.nonnegative())

export const datasetCalls = {
  'datasets.inspect': takes(reading).returns<Inspection>(),
  'datasets.preview': takes(reading).returns<Preview | { obstacle: Obstacle }>(),
  /** `dismissed` lists the suspected codes for missing that are real values. */
  'datasets.import': takes(
    z.extend(reading, { name: z.optional(name), dismissed: z.optional(z.array(z.number())) }),
  ).returns<ImportedDataset>(),
  'datasets.addSample': takes(z.enum(SAMPLES)).returns<ImportedDataset>(),
  'datasets.list': takes(nothing).returns<ListedDataset[]>(),
  'datasets.get': takes(id).returns<Dataset>(),
  'datasets.annotate': takes(
    z.object({ id, name: z.optional(name), note: z.optional(z.string()) }),
  ).returns(),
  'datasets.dependents': takes(id).returns<Dependents>(),
  /** Keeps every run and model, and is refused while one of them is still to be trained. */
  'datasets.delete': takes(id).returns(),
  /** The cells from this row and column on, both counted from 0. One array a column. */
  'datasets.tile': takes(z.object({ id, row: index, column: index })).returns<Cell[][]>(),
  'datasets.distributions': takes(z.object({ id, names })).returns<Distribution[]>(),
  'datasets.correlations': takes(z.object({ id, target: z.string() })).returns<Correlations>(),
  'datasets.relations': takes(z.object({ id, names, target: z.string() })).returns<Relation[]>(),
  'datasets.export': takes(z.object({ id, format: z.enum(['csv', 'xlsx']), file: chosenFile })).returns(),
}
