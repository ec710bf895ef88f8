import Sqlite from 'better-sqlite3'
import { spawnSync } from 'node:child_process'
import {
  chmodSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { databasePath } from '#main/services/workspace.ts'
import { LAUNCHER, runCommand, runForJson } from '../support/command-line.ts'
import { smoothCsv } from '../support/scratch.ts'
import { testFolder, testStudio } from '../support/studio.ts'

async function usedWorkspace() {
  const folder = testFolder()
  const workspace = folder.file('workspace')
  await runForJson(workspace, 'demo')
  return { folder, workspace, database: databasePath(workspace) }
}

function contents(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((name) =>
    statSync(join(folder, name)).isFile(),
  )
  return files.map((name) => [name, readFileSync(join(folder, name), 'base64')])
}

const pragma = (statement) => (path) => new Sqlite(path).exec(`PRAGMA ${statement}`).close()

test.each([
  ['overwritten', (path) => writeFileSync(path, 'not a database'.repeat(500)), 'is damaged'],
  ['cut short', (path) => truncateSync(path, 20_000), 'is damaged'],
  ['scrambled', (path) => writeFileSync(path, readFileSync(path).fill(0xa5, 8192)), 'is damaged'],
  ['from a newer release', pragma('user_version = 99'), 'newer release'],
  ["another program's", pragma('application_id = 7'), 'is not a workspace'],
])('a database that is %s gets a clear message, and is left as it was', async (_, spoil, cause) => {
  const { workspace, database } = await usedWorkspace()
  spoil(database)
  const before = contents(workspace)
  const { status, stderr } = await runCommand(workspace, 'demo')
  expect(status).not.toBe(0)
  expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(cause)])
  expect(stderr).toContain(database)
  expect(contents(workspace)).toEqual(before)
})

test.skipIf(process.platform === 'win32')('so does a read-only folder', async () => {
  const { folder, workspace, database } = await usedWorkspace()
  const before = contents(workspace)
  chmodSync(folder.path, 0o755)
  chmodSync(database, 0o444)
  chmodSync(workspace, 0o555)
  onTestFinished(() => chmodSync(workspace, 0o755))
  const studio = testStudio({ folder })
  // Permissions do not bind root, so root asks as "nobody".
  const isRoot = process.geteuid() === 0
  new Sqlite(':memory:').close()
  if (isRoot) process.seteuid(65534)
  try {
    await expect(studio.call('runs.list', {})).rejects.toThrow(`${database} cannot be written to`)
  } finally {
    if (isRoot) process.seteuid(0)
  }
  expect(contents(workspace)).toEqual(before)
})

const canMount = spawnSync('unshare', ['-rm', 'true']).status === 0

// The disk is a real one of 2 MB, in memory, that only this test's processes can see.
test.skipIf(!canMount)('a full disk gets a clear message, and what was stored stays whole', async () => {
  const folder = testFolder()
  mkdirSync(folder.file('disk'))
  folder.file('large.csv', smoothCsv(150_000))
  const script = `
    mount -t tmpfs -o size=2m none disk
    run() { "$NODE" "$LAUNCHER" --workspace disk/workspace "$@"; }
    run demo --json > first.json
    run train large.csv 2> importing.txt; echo $?
    run demo --repeats 200 --iterations 2 2> saving.txt; echo $?
    cp -r disk/workspace workspace`
  const env = { ...process.env, NODE: process.execPath, LAUNCHER }
  const { stdout } = spawnSync('unshare', ['-rm', 'sh', '-c', script], {
    cwd: folder.path,
    env,
    encoding: 'utf8',
  })
  const read = (name) => readFileSync(folder.file(name), 'utf8').trim()

  expect(stdout).toBe('1\n1\n')
  for (const name of ['importing.txt', 'saving.txt'])
    expect(read(name).split('\n').at(-1)).toMatch(/^The disk that holds .* is full/)
  const studio = testStudio({ folder })
  const runs = await studio.call('runs.list', {})
  expect(runs.slice(0, 3)).toEqual(JSON.parse(read('first.json')).runs)
  expect(runs.filter(({ status }) => status === 'queued' || status === 'running')).toEqual([])
  expect(await studio.call('datasets.list')).toHaveLength(1)
  const db = new Sqlite(databasePath(folder.file('workspace')))
  expect(db.pragma('integrity_check', { simple: true })).toBe('ok')
  db.close()
})
