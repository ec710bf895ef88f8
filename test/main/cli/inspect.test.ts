import { readFileSync } from 'node:fs'
import { truncate } from 'node:fs/promises'
import { fileURLToPath } from 'node:url'
import { afterAll, expect, test } from 'vitest'
import { readTable } from '#main/tables/read.ts'
import { LIMITS } from '#shared/reading.ts'
import { runCommand, runForJson } from '../../support/command-line.ts'
import { scratchFolder } from '../../support/scratch.ts'

const folder = scratchFolder()
afterAll(folder.remove)

test('an ambiguous file stops the command, and the options that it names settle it', async () => {
  const file = folder.file('data.txt', 'batch\tload\tday\n01\t1,286\t01/02/2024\n02\t-200\t03/02/2024\n')
  const { status, stderr } = await runCommand(folder.path, 'inspect', file)
  expect([status, stderr]).toEqual([2, expect.stringMatching(/Line 2.*1,286.*--decimal/)])

  const options = '--delimiter tab --decimal . --date-order dmy --kind batch=category --missing -200'
  expect(await runForJson(folder.path, 'inspect', file, ...options.split(' '))).toMatchObject({
    rows: 2,
    notices: [],
    columns: [{ kind: 'category' }, { missing: 1, mean: 1286 }, { min: Date.UTC(2024, 1, 1) }],
    decisions: { format: 'text', delimiter: '\t', headerRow: 1 },
  })
})

test.each([
  ['report.xlsx', 'xlsx'],
  ['report.xls', 'xls'],
  ['split.mat', 'mat5'],
  ['hdf5.mat', 'mat73'],
])('the built command loads the reader for %s', async (name, format) => {
  const file = fileURLToPath(new URL(`../../fixtures/tables/${name}`, import.meta.url))
  const { table } = await readTable(readFileSync(file), {})
  expect(await runForJson(folder.path, 'inspect', file)).toMatchObject({
    rows: table.rows,
    decisions: { format },
  })
})

test('a file past the limit is refused', async () => {
  const file = folder.file('vast.csv', '')
  await truncate(file, LIMITS.bytes + 1)
  expect((await runCommand(folder.path, 'inspect', file)).stderr).toContain('larger than 500 MB')
})
