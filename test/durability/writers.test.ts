import { expect, onTestFinished, test } from 'vitest'
import { runForJson } from '../support/command-line.ts'
import { smoothCsv } from '../support/scratch.ts'
import { testFolder } from '../support/studio.ts'
import { launchWindow } from '../support/window.ts'

const FOUR = [1, 2, 3, 4]
const statuses = (runs) => [...new Set(runs.map(({ status }) => status))]

test('four command lines create one workspace at once, and share the dataset', async () => {
  const workspace = testFolder().file('workspace')
  const results = await Promise.all(FOUR.map((seed) => runForJson(workspace, 'demo', '--seed', seed)))
  expect(results.map(({ experiment }) => experiment).sort()).toEqual(FOUR)
  expect(statuses((await runForJson(workspace, 'runs')).runs)).toEqual(['done'])
})

test("the window and four command lines write at once, and none interrupts another's runs", async () => {
  const folder = testFolder()
  const { app, call, workspace } = await launchWindow(folder)
  onTestFinished(() => app.close())
  const dataset = await call('datasets.addSample', 'reference')
  const request = { methods: ['elm', 'gwo'], iterations: 10, repeats: 30 }

  let writing = true
  const commands = Promise.all(
    FOUR.map((n) => {
      const file = folder.file(`${n}.csv`, smoothCsv(500 + n))
      return runForJson(workspace, 'train', file, '--methods', 'elm,gwo', '--iterations', 10, '--repeats', 60)
    }),
  ).finally(() => (writing = false))
  const seen = new Set()
  while (writing) {
    const { id } = await call('experiments.start', { dataset: dataset.id, request })
    for (const status of statuses(await call('runs.list', {}))) seen.add(status)
    await call('experiments.wait', id)
  }

  expect((await commands).map(({ runs }) => runs.length)).toEqual([120, 120, 120, 120])
  expect(seen.difference(new Set(['queued', 'running', 'done']))).toEqual(new Set())
  expect(statuses(await call('runs.list', {}))).toEqual(['done'])
})
