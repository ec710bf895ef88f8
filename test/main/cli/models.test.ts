import { existsSync, readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'
import { runCommand, runForJson } from '../../support/command-line.ts'
import { noisyCsv } from '../../support/noisy.ts'
import { testFolder } from '../../support/studio.ts'

test('finalize, export, and predict with the exported file alone', async () => {
  const folder = testFolder()
  const [workspace, nowhere, json] = ['workspace', 'nowhere', 'model.json'].map((name) => folder.file(name))
  const fresh = folder.file('new.csv', 'grade,b,a,idle\nA,0,1,0\nA,0,50,0\n')
  await runForJson(
    workspace,
    'train',
    folder.file('old.csv', noisyCsv(100)),
    '--methods',
    'linear,elm',
    '--folds',
    3,
  )

  expect(await runCommand(workspace, 'finalize', 1)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--method: linear, elm'),
  })
  const { runs, estimate } = await runForJson(workspace, 'finalize', 1, '--method', 'linear')
  expect(runs).toMatchObject([{ id: 7, status: 'done', final: true, trainRows: 100 }])
  expect(estimate.y.rmse).toBeGreaterThan(0.2)

  expect(await runForJson(workspace, 'export', 7, '--format', 'json', '--output', json)).toEqual({
    output: json,
  })
  const { predictions, lower, upper, flags } = await runForJson(
    nowhere,
    'predict',
    json,
    fresh,
    '--level',
    95,
  )
  expect(predictions.y[0]).toBeCloseTo(13, 0)
  expect(lower.y[0]).toBeLessThan(13)
  expect(upper.y[0]).toBeGreaterThan(13)
  expect(flags).toEqual([null, 'outside the training range: a'])
  expect(existsSync(nowhere)).toBe(false)

  const printed = await runCommand(workspace, 'predict', 7, fresh)
  expect(printed.stdout).toContain(`flags\r\nA,0,1,0,${predictions.y[0]},`)
  expect(printed.stderr).toContain('Flagged 1 of 2 rows')

  const taken = folder.file('taken.py', 'precious')
  expect((await runCommand(nowhere, 'export', json, '--output', taken)).status).toBe(2)
  expect((await runCommand(nowhere, 'predict', json, fresh, '--output', fresh)).status).toBe(2)
  expect(readFileSync(taken, 'utf8')).toBe('precious')
  await runCommand(nowhere, 'export', json, '--output', taken, '--force')
  expect(readFileSync(taken, 'utf8')).toContain('def predict(')
}, 60_000)

test('the built command loads the writer of every format', async () => {
  const folder = testFolder()
  const model = fileURLToPath(new URL('../../fixtures/model-v1.json', import.meta.url))
  const starts = { json: '{', onnx: '\x08', py: '#', m: '%', c: '//', xlsx: 'PK' }
  for (const [extension, start] of Object.entries(starts)) {
    const { output } = await runForJson(
      folder.path,
      'export',
      model,
      '--output',
      folder.file(`model.${extension}`),
    )
    expect(readFileSync(output, 'latin1').slice(0, start.length)).toBe(start)
  }
})
