// What a model learned, found by asking it about changed copies of its experiment's rows.
import { tableOfRow } from '#main/engine/cells.ts'
import { pick } from '#main/engine/columns.ts'
import { CURVE_POINTS, partialDependence } from '#main/engine/dependence.ts'
import { permutationImportance, pickRows, rowCost } from '#main/engine/importance.ts'
import { createRandom } from '#main/engine/random.ts'
import { gatherRows, type ExperimentData } from '#main/engine/samples.ts'
import type { Model } from '#shared/model.ts'
import type { Dependence, Importance } from '#shared/prediction.ts'
import { SIDE, type RunArtifacts } from '#shared/records.ts'
import { samplesOn } from '#shared/stored-models.ts'
import type { Table } from '#shared/table.ts'
import type { ProgressHost, Remote } from './protocol.ts'
import { loadTable, type TableReader } from './stored-tables.ts'
import type { TrainingRequest } from './training.ts'

/** About a second of multiplications. A wide model is asked about fewer rows, never fewer than the least. */
const BUDGET = 4e9
const IMPORTANCE_ROWS = { least: 30, most: 5000 }
const DEPENDENCE_ROWS = { least: 30, most: 500 }
const MOST_SHUFFLES = 10

export interface RunReader {
  readRun(id: number): Pick<RunArtifacts, 'model' | 'sides'>
}

export async function measureImportance(
  { source, runs }: { source: TrainingRequest; runs: number[] },
  host: Remote<TableReader & RunReader & ProgressHost>,
): Promise<Importance> {
  const data = await loadRows(source, host)
  const inputs = data.inputs.columns.map(({ name }) => name)
  const targets = data.samples.targets.map((name) => ({ name, increase: new Float64Array(inputs.length) }))

  for (const [done, id] of runs.entries()) {
    const { model, sides } = await host.readRun(id)
    const affordable = BUDGET / (runs.length * inputs.length * rowCost(model))
    const samples = drawSamples(sides, SIDE.test, affordable, IMPORTANCE_ROWS)
    const actual = data.samples.actual.map((values) => pick(values, samples))
    const increase = permutationImportance(model, inputsOf(data, samples), actual, {
      shuffles: within(affordable / samples.length, { least: 1, most: MOST_SHUFFLES }),
      random: createRandom(source.settings.seed + done, 'importance'),
      onInput: (input) => input % 20 === 0 && host.progress((done + input / inputs.length) / runs.length),
    })
    increase.forEach((values, target) =>
      values.forEach((value, input) => (targets[target].increase[input] += value / runs.length)),
    )
  }
  return { inputs, runs: runs.length, targets }
}

/** Without `training`, as for an imported model, the other inputs are held at one typical row. */
export async function traceDependence(
  request: {
    model: Model
    inputs: string[]
    training: { source: TrainingRequest; sides: Uint8Array } | null
  },
  host: Remote<TableReader>,
): Promise<Dependence[]> {
  const { model, training } = request
  const inputs = request.inputs.flatMap((wanted) => model.inputs.find(({ name }) => name === wanted) ?? [])
  const affordable = BUDGET / (inputs.length * CURVE_POINTS * rowCost(model))
  const table = training
    ? inputsOf(
        await loadRows(training.source, host),
        drawSamples(training.sides, SIDE.train, affordable, DEPENDENCE_ROWS),
      )
    : tableOfRow(
        model.inputs,
        model.inputs.map((input) => (input.kind === 'number' ? input.fill : input.levels[0])),
      )
  return inputs.map((input) => partialDependence(model, input, table))
}

async function loadRows(
  { dataset, testDataset, settings }: TrainingRequest,
  host: Remote<TableReader>,
): Promise<ExperimentData> {
  return gatherRows(
    await loadTable(host, dataset),
    testDataset && (await loadTable(host, testDataset)),
    settings,
  )
}

/** At random, because evenly spaced rows of a designed experiment may all share one setting. */
function drawSamples(
  sides: Uint8Array,
  side: number,
  wanted: number,
  limits: typeof IMPORTANCE_ROWS,
): Int32Array {
  return createRandom(0, 'explained rows').shuffle(samplesOn(sides, side)).subarray(0, within(wanted, limits))
}

function within(count: number, { least, most }: typeof IMPORTANCE_ROWS): number {
  return Math.max(least, Math.min(most, Math.floor(count)))
}

function inputsOf({ inputs, rows }: ExperimentData, samples: Int32Array): Table {
  return pickRows(
    inputs,
    samples.map((sample) => rows[sample]),
  )
}
