import { readFileSync, writeFileSync } from 'node:fs'
import { printTable } from '#main/cli/terminal.ts'
import { parseModelFile } from '#main/exporters/index.ts'
import { predictTable } from '#main/engine/prediction.ts'
import { createRandom } from '#main/engine/random.ts'
import { writeTable } from '#main/tables/write.ts'
import { quantile } from '#shared/descriptive.ts'
import type { NumericColumn, Table } from '#shared/table.ts'
import { runCommand } from '../test/support/command-line.ts'
import { scratchFolder } from '../test/support/scratch.ts'

const [ROWS, INPUTS, NEURONS] = [1_000_000, 8, 50]
const TARGET_SECONDS = 0.5

/** Measurements with four decimals, in [-reach, reach]. */
function inputsOf(rows: number, reach: number): NumericColumn[] {
  const random = createRandom(rows, 'prediction bench')
  return Array.from({ length: INPUTS }, (_, input) => ({
    name: `x${input + 1}`,
    kind: 'number',
    values: Float64Array.from(
      { length: rows },
      () => Math.round((2 * random.next() - 1) * reach * 1e4) / 1e4,
    ),
  }))
}

function trainingTable(): Table {
  const columns = inputsOf(5000, 1)
  const values = columns[0].values.map((_, row) =>
    columns.reduce((sum, x) => sum + Math.sin(3 * x.values[row]), 0),
  )
  return { rows: values.length, columns: [...columns, { name: 'y', kind: 'number', values }] }
}

async function seconds(work: () => unknown): Promise<number> {
  const started = performance.now()
  await work()
  return (performance.now() - started) / 1000
}

export default async function benchPredict(): Promise<void> {
  const folder = scratchFolder()
  const [old, fresh, single, json] = ['old.csv', 'new.csv', 'one.csv', 'model.json'].map((name) =>
    folder.file(name),
  )
  async function command(...args: unknown[]): Promise<void> {
    const { status, stderr } = await runCommand(folder.file('workspace'), ...args)
    if (status !== 0) throw new Error(stderr)
  }
  try {
    // The new rows reach a little past the training range, so that about a sixth of them are flagged.
    const table = { rows: ROWS, columns: inputsOf(ROWS, 1.02) }
    writeFileSync(old, await writeTable(trainingTable(), 'csv'))
    writeFileSync(fresh, await writeTable(table, 'csv'))
    writeFileSync(single, await writeTable({ ...table, rows: 1 }, 'csv'))
    await command('train', old, '--methods', 'elm', '--hidden', NEURONS)
    await command('export', 1, '--output', json)

    const file = parseModelFile(readFileSync(json))
    const times = []
    for (let round = 0; round < 5; round++) times.push(await seconds(() => predictTable(file, table, 0.9)))
    const whole = (input: string): Promise<number> =>
      seconds(() => command('predict', json, input, '--output', folder.file('out.csv'), '--force'))
    printTable([
      [`1,000,000 × ${INPUTS} rows, ${NEURONS} neurons`, 'seconds', 'target'],
      ['predictions, flags and intervals: first', times[0].toFixed(3), String(TARGET_SECONDS)],
      [
        'predictions, flags and intervals: median of 5',
        quantile(times, 0.5).toFixed(3),
        String(TARGET_SECONDS),
      ],
      ['the whole command, CSV to CSV', (await whole(fresh)).toFixed(3), ''],
      ['the whole command, one row', (await whole(single)).toFixed(3), ''],
    ])
  } finally {
    folder.remove()
  }
}
