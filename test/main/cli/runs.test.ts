import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { runCommand, runForJson } from '../../support/command-line.ts'
import { smoothCsv } from '../../support/scratch.ts'
import { testFolder } from '../../support/studio.ts'

test('train speaks plainly of its result, rerun checks it, and rows saves it', async () => {
  const folder = testFolder()
  const workspace = folder.file('workspace')
  const trained = await runCommand(
    workspace,
    'train',
    folder.file('small.csv', smoothCsv(40)),
    '--methods',
    'linear,elm,gwo',
    '--hidden',
    31,
    '--iterations',
    3,
  )
  expect(trained.stdout).toMatch(/GWO-ELM\S* overfit/)
  expect(trained.stdout).toContain('single split')

  const output = folder.file('rows.csv')
  const [told, json, unknown] = await Promise.all([
    runCommand(workspace, 'rerun', 1, '--threads', 1),
    runForJson(workspace, 'rerun', 1),
    runCommand(workspace, 'rerun', 99),
    runForJson(workspace, 'rows', 3, '--output', output),
  ])
  expect(told.stdout).toContain('The results match experiment 1')
  expect(json).toMatchObject({
    original: 1,
    matches: true,
    compared: 3,
    singleSplit: true,
    runs: { length: 3 },
  })
  expect(unknown).toMatchObject({ status: 2, stderr: expect.stringContaining('no experiment 99') })
  expect(readFileSync(output, 'utf8').match(/,test,/g)).toHaveLength(8)
})
