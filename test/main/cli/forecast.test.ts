import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { range } from '../../support/columns.ts'
import { runCommand, runForJson } from '../../support/command-line.ts'
import { testFolder } from '../../support/studio.ts'

it('trains on a monthly series and continues it, from a run or from its export', async () => {
  const folder = testFolder()
  const months = range(
    72,
    (i) => `${2019 + Math.floor(i / 12)}-${String((i % 12) + 1).padStart(2, '0')}-01,${50 + 3 * i}`,
  )
  const file = folder.file('sales.csv', ['month,sales', ...months.toReversed()].join('\n'))
  const [workspace, model, output] = ['workspace', 'model.json', 'next.csv'].map((name) => folder.file(name))

  const { runs } = await runForJson(workspace, 'train', file, '--lags', 3, '--methods', 'persistence,linear')
  expect(runs.map(({ metrics }) => metrics.test.sales.rmse)).toEqual([3, expect.closeTo(0, 9)])

  const continued = await runForJson(workspace, 'forecast', runs[1].id, file, '--steps', 2)
  const sales = [266, 269].map((value) => expect.closeTo(value, 6))
  expect(continued).toMatchObject({
    predictions: { sales },
    lower: { sales },
    upper: { sales },
    times: ['2025-01-01', '2025-02-01'],
  })

  await runForJson(workspace, 'export', runs[1].id, '--format', 'json', '--output', model)
  const { stderr } = await runCommand(workspace, 'forecast', model, file, '--steps', 2, '--output', output)
  expect(stderr).toContain('approximate')
  expect(readFileSync(output, 'utf8')).toMatch(/step,month,sales,.*approx.*\r\n1,2025-01-01,26[56]/)
  const again = await runCommand(workspace, 'forecast', model, file, '--output', output)
  expect(again).toMatchObject({ status: 2, stderr: expect.stringMatching(/^.*already exists.*\n$/) })

  const finalized = await runCommand(workspace, 'finalize', 1, '--method', 'linear')
  expect(finalized.stdout).toContain('"gwo-elm forecast 3"')
})
