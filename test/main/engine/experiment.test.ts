import { spawnSync } from 'node:child_process'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { runExperiment } from '#main/engine/experiment.ts'
import { returnThreads, takeThreads } from '#main/engine/threads/pool.ts'
import { OPTIMIZERS } from '#shared/settings.ts'
import { range, tableOf } from '../../support/columns.ts'
import { noise, runAll, setUp } from './runs.ts'

function noisyTable(rows, inputs) {
  const columns = range(inputs, (i) => noise(rows, i))
  const y = noise(rows, 1000).map((error, row) => columns[0][row] * columns[1][row] + error / 3)
  return tableOf({ ...Object.fromEntries(columns.map((values, i) => [`x${i}`, values])), y })
}

const TABLE = noisyTable(600, 4)
const ENDLESS = { methods: ['gwo'], iterations: 100_000 }

async function train(table, request, threads, host = {}) {
  const runs = []
  await runExperiment(table, null, setUp(table, request).settings, {
    threads,
    onSamples() {},
    onProgress() {},
    onRun: (index, result) => (runs[index] = result),
    ...host,
  })
  return runs
}

const timeless = (runs) => runs.map((run) => ({ ...run, outcome: { ...run.outcome, seconds: 0 } }))

/** The threads that the next experiment will get. */
function warm(count) {
  const threads = takeThreads(count)
  returnThreads(threads)
  return threads
}

test.each([
  ['many runs', TABLE, { methods: ['linear', 'elm', ...OPTIMIZERS], repeats: 2, iterations: 5 }],
  ['one run', TABLE, { methods: ['gwo'], iterations: 100 }],
  ['one run whose candidates are summed in parts', noisyTable(4001, 4), { methods: ['gwo'], iterations: 30 }],
  ['one run with inner folds', TABLE, { methods: ['gwo'], fitness: 'cv', iterations: 20 }],
  ['GWO-ELM+', noisyTable(150, 3), { methods: ['gwo-plus'] }],
  ['one wide run', noisyTable(40, 200), { methods: ['gwo'], hidden: [7] }],
])('the number of threads changes no bit of %s', async (_, table, request) => {
  const expected = timeless(runAll(table, request))
  for (const threads of [1, 3]) expect(timeless(await train(table, request, threads))).toEqual(expected)
})

test('progress is live from the first iteration, throttled, and never goes back', async () => {
  const events = []
  const started = performance.now()
  await train(TABLE, { methods: ['gwo', 'linear'], iterations: 300 }, 2, {
    onSamples: () => events.push('samples'),
    onProgress: (progress) => events.push(progress),
    onRun: (index) => events.push(index),
  })
  const reports = events.filter((event) => typeof event === 'object')
  expect(events.filter((event) => typeof event !== 'object')).toEqual(['samples', 1, 0])
  expect([...reports.find(({ active }) => active.length > 0).active[0].curve.evaluations]).toEqual([20])
  expect(reports.length).toBeLessThanOrEqual(3 + (performance.now() - started) / 95)
  const fractions = reports.map(({ fraction }) => fraction)
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b))
})

test('threads stay warm, and their memory does not grow over experiments', async () => {
  const request = { methods: ['elm', 'gwo'], iterations: 3 }
  await train(TABLE, request, 1)
  const state = () =>
    warm(3)
      .map(({ worker, memory }) => `${worker.threadId}: ${memory.grow(0)} pages`)
      .sort()
  for (let i = 0; i < 3; i++) await train(TABLE, request, 1)
  const before = state()
  for (let i = 0; i < 20; i++) await train(TABLE, request, 3)
  expect(state()).toEqual(before)
})

test('idle threads sleep', async () => {
  await train(TABLE, { methods: ['gwo'] }, 3)
  await sleep(50)
  const meters = warm(3).map(({ worker }) => worker.performance)
  const before = meters.map((meter) => meter.eventLoopUtilization())
  await sleep(200)
  meters.forEach((meter, i) => expect(meter.eventLoopUtilization(before[i]).utilization).toBeLessThan(0.5))
})

test.each(['owner', 'helper'])(
  "the death of a run's %s fails the experiment, and the next one works",
  async (role) => {
    const { worker } = warm(3)[role === 'owner' ? 0 : 1]
    const failing = train(TABLE, ENDLESS, 2, { onProgress: () => void worker.terminate() })
    await expect(failing).rejects.toMatchObject({ failure: { code: 'threadStopped', kind: 'system' } })
    expect(await train(TABLE, { methods: ['gwo'], iterations: 2 }, 2)).toHaveLength(1)
  },
)

test('warm threads do not keep the process alive', () => {
  const script = `
    const { returnThreads, takeThreads } = await import('#main/engine/threads/pool.ts')
    returnThreads(takeThreads(2))`
  const { status } = spawnSync(process.execPath, ['-e', script], { timeout: 30_000 })
  expect(status).toBe(0)
})
