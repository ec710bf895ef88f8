import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { closeSync, existsSync, openSync } from 'node:fs'
import { text } from 'node:stream/consumers'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { LAUNCHER, runCommand, runForJson } from '../../support/command-line.ts'
import { scratchFolder, smoothCsv } from '../../support/scratch.ts'

const folder = scratchFolder()
const [workspace, data] = [folder.file('workspace'), folder.file('data.csv', smoothCsv(100))]
const COMMANDS = [['runs'], ['runs', '--json'], ['predict', '1', data]]

beforeAll(() => runForJson(workspace, 'train', data, '--methods', 'linear'))
afterAll(folder.remove)

function start(args, stdout) {
  const stdio = ['ignore', stdout, 'pipe']
  return spawn(process.execPath, [LAUNCHER, ...args, '--workspace', workspace], { stdio })
}

test.for([...COMMANDS, ['--help']])('a reader that has left is no failure: %s', async (args) => {
  const child = start(args, 'pipe')
  child.stdout.destroy()
  const [[status], stderr] = await Promise.all([once(child, 'exit'), text(child.stderr)])
  expect(status).toBe(0)
  expect(stderr).not.toContain('EPIPE')
})

test('wrong usage keeps its status when nobody reads the complaint', async () => {
  const child = start(['train', '--nonsense'], 'ignore')
  child.stderr.destroy()
  expect(await once(child, 'exit')).toEqual([2, null])
})

test.runIf(existsSync('/dev/full')).for(COMMANDS)('a result lost to a full disk fails: %s', async (args) => {
  const full = openSync('/dev/full', 'w')
  const child = start(args, full)
  closeSync(full)
  const [[status], stderr] = await Promise.all([once(child, 'exit'), text(child.stderr)])
  expect(status).toBe(1)
  expect(stderr).toMatch(/could not be printed \(ENOSPC.*\n$/)
})

test('a repeated list option adds up, and a test size may be a percentage', async () => {
  const lists = ['--methods', 'linear', '--methods', 'elm', '--hidden', '2,3', '--hidden', 4]
  const { settings, runs } = await runForJson(workspace, 'train', data, ...lists, '--test-size', '30%')
  expect(settings).toMatchObject({ methods: ['linear', 'elm'], hidden: [2, 3, 4] })
  expect(runs[0].testRows).toBe(30)
})

test.for([
  [['train', data, '--test-size', '100%'], 'below 100'],
  [['train', data, '--kind', 'A=category'], 'no column "A"'],
  [['inspect', data, '--kind', 'A=category'], 'no column "A"'],
  [['runs', '--workspace', ''], 'must not be empty'],
  [['rows', 1, '--output', folder.file('rows.xls')], '.csv or .xlsx'],
])('refuses %j in one line', async ([args, cause]) => {
  const { status, stdout, stderr } = await runCommand(workspace, ...args)
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' })
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(cause)])
})
