import * as z from 'zod/mini'
import { readOptionsSchema, type Inspection } from '../reading.ts'
import type { Dataset } from '../records.ts'
import { SAMPLES } from '../samples.ts'
import { id, nothing, takes } from './define.ts'
import { tableSource } from './files.ts'

const reading = z.object({ source: tableSource, options: readOptionsSchema })

export const datasetCalls = {
  'datasets.inspect': takes(reading).returns<Inspection>(),
  'datasets.import': takes(reading).returns<Dataset>(),
  'datasets.addSample': takes(z.enum(SAMPLES)).returns<Dataset>(),
  'datasets.list': takes(nothing).returns<Dataset[]>(),
  'datasets.get': takes(id).returns<Dataset>(),
}
