import { expect, test } from 'vitest'
import { runCommand, runForJson } from '../../support/command-line.ts'
import { testFolder } from '../../support/studio.ts'

test('compare sums up an experiment, as text and as JSON, and refuses what is not there', async () => {
  const workspace = testFolder().file('workspace')
  const { runs } = await runForJson(workspace, 'demo', '--repeats', 6, '--iterations', 10)
  const [text, json, noMethod, noExperiment] = await Promise.all([
    runCommand(workspace, 'compare', 1),
    runForJson(workspace, 'compare', 1, '--against', 'elm'),
    runCommand(workspace, 'compare', 1, '--against', 'pso'),
    runCommand(workspace, 'compare', 7),
  ])

  expect(text.stdout).toContain('GWO-ELM has a lower test error than Linear and ELM.')
  expect(json).toMatchObject({ experiment: 1, targets: [{ target: 'y', reference: '1:elm' }] })
  expect(json.targets[0].methods.find(({ method }) => method === 'gwo')).toMatchObject({
    errors: runs.filter(({ method }) => method === 'gwo').map(({ metrics }) => metrics.test.y.rmse),
    test: { name: 'correctedT', scale: 'log', pairs: 6, finding: 'lower' },
  })
  expect(noMethod).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('linear, elm, gwo'),
  })
  expect(noExperiment).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('7') })
})
