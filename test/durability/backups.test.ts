import { existsSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { runCommand, runForJson } from '../support/command-line.ts'
import { testFolder } from '../support/studio.ts'

test('a backup restores to the same runs, and never over a workspace or a file', async () => {
  const folder = testFolder()
  const [first, second, backup] = ['first', 'second', '备份.gwoelm'].map((name) => folder.file(name))
  const { runs } = await runForJson(first, 'demo')
  await runForJson(first, 'backup', backup)
  await runForJson(second, 'restore', backup)
  expect(await runForJson(second, 'runs')).toEqual({ runs })
  expect((await runForJson(second, 'demo')).experiment).toBe(2)

  expect(await runCommand(second, 'restore', backup)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('already holds'),
  })
  expect((await runForJson(second, 'runs')).runs).toHaveLength(2 * runs.length)
  const saved = readFileSync(backup, 'base64')
  expect(await runCommand(second, 'backup', backup)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--force'),
  })
  expect(readFileSync(backup, 'base64')).toBe(saved)

  for (const content of [readFileSync(backup).fill(0xa5, 20_000, 60_000), 'a,b\n1,2\n', '']) {
    const { status, stderr } = await runCommand(
      folder.file('third'),
      'restore',
      folder.file('bad.gwoelm', content),
    )
    expect(status).not.toBe(0)
    expect(stderr).toContain('is not a workspace')
    expect(existsSync(folder.file('third'))).toBe(false)
  }
})
