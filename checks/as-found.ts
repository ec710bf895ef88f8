// Every file in as-found reads as its expected.json says, with no option given.
import assert from 'node:assert/strict'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { readTable } from '#main/tables/read.ts'
import { summariseColumn } from '#main/tables/summarise.ts'

export default async (dataFolder) => {
  const folder = join(dataFolder, 'as-found')
  const { files } = JSON.parse(await readFile(join(folder, 'expected.json'), 'utf8'))
  for (const [name, expected] of Object.entries(files)) {
    const bytes = await readFile(join(folder, name))
    compare(name, await readTable(bytes, {}), expected)
    const second = expected.second_sheet
    if (second) compare(`${name}, sheet 2`, await readTable(bytes, { sheet: '2' }), second)
  }
}

function compare(name, { table, hasHeader, decisions }, expected) {
  const summaries = table.columns.map(summariseColumn)
  const found = {
    rows: table.rows,
    columns: summaries.length,
    non_numeric_column_indices: summaries.flatMap(({ kind }, index) => (kind === 'number' ? [] : [index])),
    missing_cells: summaries.reduce((sum, { missing }) => sum + missing, 0),
    sheets: decisions.sheets,
    table_from: decisions.variables,
    samples_in: decisions.samplesIn,
  }
  for (const [key, value] of Object.entries(found))
    if (key in expected) assert.deepEqual(value, expected[key], `${name}: ${key} is ${value}`)

  const header = expected.header?.map((written, index) => written.trim() || `column${index + 1}`)
  assert.deepEqual(hasHeader ? summaries.map((summary) => summary.name) : undefined, header)

  const { mean, missing } = summaries[expected.first_numeric_column_index]
  const sum = mean * (table.rows - missing)
  assert.ok(Math.abs(sum / expected.first_numeric_column_sum - 1) < 1e-9, `${name}: the sum is ${sum}`)
  console.log(`${name}: ${found.rows} × ${found.columns}, as expected`)
}
