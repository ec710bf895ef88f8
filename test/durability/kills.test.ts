import Sqlite from 'better-sqlite3'
import { existsSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, onTestFinished, test } from 'vitest'
import { createRandom } from '#main/engine/random.ts'
import { databasePath } from '#main/services/workspace.ts'
import { startCommand } from '../support/command-line.ts'
import { isAlive } from '../support/processes.ts'
import { smoothCsv } from '../support/scratch.ts'
import { testFolder, testStudio } from '../support/studio.ts'
import { launchWindow } from '../support/window.ts'

// Far more runs than can finish before the kill, each so short that much of the time goes to saving.
const ENDLESS = { methods: ['elm', 'gwo'], hidden: [4], iterations: 2, repeats: 1000 }
const ENDLESS_FLAGS = ['--methods', 'elm,gwo', '--hidden', 4, '--iterations', 2, '--repeats', 1000]
const ROWS = 20_000
const PATIENCE = { timeout: 30_000, interval: 2 }
const TIMEOUT = 240_000

/** One workspace that is killed over and over, and watched from outside. */
function crashSite(name) {
  const folder = testFolder()
  const workspace = folder.file('workspace')
  const random = createRandom(1, name)
  const csv = smoothCsv(ROWS)
  const seenDone = new Set()

  function query(sql) {
    if (!existsSync(databasePath(workspace))) return []
    const db = new Sqlite(databasePath(workspace), { readonly: true })
    try {
      return db.pragma('user_version', { simple: true }) === 0 ? [] : db.prepare(sql).pluck().all()
    } finally {
      db.close()
    }
  }

  const lastId = (table) => query(`SELECT seq FROM sqlite_sequence WHERE name = '${table}'`).at(0) ?? 0
  const doneRuns = () => query(`SELECT id FROM runs WHERE status = 'done'`)

  return {
    folder,
    workspace,
    /** Differs each time, so that it is really imported. */
    freshCsv: (round) => `${csv}0,0,${round}\n`,

    /** Call before the work starts. The result waits for a seeded moment of the round's stage. */
    momentOf(round) {
      const [datasets, experiments, done] = [lastId('datasets'), lastId('experiments'), doneRuns().length]
      const [hasBegun, longestDelay] = [
        [() => true, 250], // starting and reading
        [() => lastId('datasets') > datasets, 10], // storing the dataset
        [() => lastId('experiments') > experiments, 150], // starting to train
        [() => doneRuns().length > done, 150], // training and saving
      ][round % 4]
      return async () => {
        await expect.poll(hasBegun, PATIENCE).toBe(true)
        await sleep(random.integer(longestDelay))
        for (const id of doneRuns()) seenDone.add(id)
      }
    },

    async expectWhole(unfinishedStatus) {
      const studio = testStudio({ folder })
      const runs = await studio.call('runs.list', {})
      expect(query('PRAGMA integrity_check')).toEqual(['ok'])
      expect(query('PRAGMA foreign_key_check')).toEqual([])
      expect(runs.filter(({ status }) => status !== 'done' && status !== unfinishedStatus)).toEqual([])
      expect(new Set(doneRuns()).isSupersetOf(seenDone)).toBe(true)
      expect(query('SELECT run FROM run_artifacts ORDER BY run')).toEqual(doneRuns().sort((a, b) => a - b))
      const cellBytes = query(
        'SELECT (SELECT sum(length(cells)) FROM dataset_blocks WHERE dataset = id) FROM datasets',
      )
      expect(cellBytes).toEqual((await studio.call('datasets.list')).map(() => (ROWS + 1) * 3 * 8))
      await studio.close()
    },

    async expectReadyToRunAgain(unfinishedStatus) {
      const studio = testStudio({ folder })
      const [experiment] = await studio.call('experiments.list')
      expect(seenDone.size).toBeGreaterThan(0)
      expect(experiment.status).toBe(unfinishedStatus)
      const again = await studio.train({ id: experiment.dataset }, { ...experiment.settings, repeats: 1 })
      expect(again.experiment.status).toBe('done')
    },
  }
}

/** Settles with the failure that ends the work. */
async function importAndTrain({ call }, pasted) {
  try {
    const dataset = await call('datasets.import', { source: { pasted, name: 'data' }, options: {} })
    const { id } = await call('experiments.start', { dataset: dataset.id, request: ENDLESS })
    return (await call('experiments.wait', id)).error.en
  } catch (error) {
    return error.message
  }
}

const processesOf = ({ app }) => app.evaluate(({ app }) => app.getAppMetrics())

test('killing the command line at 24 moments loses nothing', { timeout: TIMEOUT }, async () => {
  const site = crashSite('command line')
  for (let round = 0; round < 24; round++) {
    const moment = site.momentOf(round)
    const file = site.folder.file('data.csv', site.freshCsv(round))
    const { child, ended } = startCommand(site.workspace, ['train', file, ...ENDLESS_FLAGS])
    await moment()
    child.kill('SIGKILL')
    // Its output ends only when every process that shares it has gone.
    await ended
    await site.expectWhole('interrupted')
  }
  await site.expectReadyToRunAgain('interrupted')
})

test('killing the app at 12 moments loses nothing, and leaves no process', { timeout: TIMEOUT }, async () => {
  const site = crashSite('app')
  for (let round = 0; round < 12; round++) {
    const window = await launchWindow(site.folder)
    const moment = site.momentOf(round)
    const work = importAndTrain(window, site.freshCsv(round))
    await moment()
    const pids = (await processesOf(window)).map(({ pid }) => pid)
    window.app.process().kill('SIGKILL')
    await work
    await expect.poll(() => pids.filter(isAlive), PATIENCE).toEqual([])
    await site.expectWhole('interrupted')
  }
  await site.expectReadyToRunAgain('interrupted')
})

test(
  'killing the job at 16 moments fails its work, and the app carries on',
  { timeout: TIMEOUT },
  async () => {
    const site = crashSite('job')
    const window = await launchWindow(site.folder)
    onTestFinished(() => window.app.close())
    await window.call('datasets.list')
    for (let round = 0; round < 16; round++) {
      const moment = site.momentOf(round)
      let failure
      void importAndTrain(window, site.freshCsv(round)).then((message) => (failure = message))
      await moment()
      // A kill between two tasks only takes the idle job, so go on until one lands.
      while (failure === undefined) {
        const jobs = (await processesOf(window)).filter(({ name }) => name === 'GWO-ELM job')
        for (const { pid } of jobs) if (isAlive(pid)) process.kill(pid, 'SIGKILL')
        await sleep(20)
      }
      expect(failure).toContain('The background process stopped')
      await site.expectWhole('failed')
    }
    await site.expectReadyToRunAgain('failed')
  },
)
