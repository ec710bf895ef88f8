import { expect, onTestFinished, test, vi } from 'vitest'
import { createJobs } from '#main/services/jobs.ts'
import { smoothCsv } from '../../support/scratch.ts'
import { spawnJob } from '../../support/studio.ts'

/** Real jobs, each with a note of its tasks and its end. They claim to hold `bytes` of memory. */
function watchedJobs(bytes) {
  const started = []
  const jobs = createJobs(({ onMessage, onExit }) => {
    const job = spawnJob({ onExit, onMessage: (message) => onMessage({ ...message, bytes }) })
    const note = { tasks: 0, isKilled: false }
    started.push(note)
    return {
      send: (message) => ((note.tasks += Number('task' in message)), job.send(message)),
      kill: () => ((note.isKilled = true), job.kill()),
    }
  })
  onTestFinished(jobs.close)
  const request = { source: { name: 'pasted', pasted: smoothCsv(20) }, options: {} }
  return { started, inspect: () => jobs.run('inspectSource', request, { progress() {} }) }
}

test('of two jobs, the one that ended last takes the next task', async () => {
  const { started, inspect } = watchedJobs(0)
  const order = []
  await Promise.all([0, 1].map((job) => inspect().then(() => order.push(job))))
  await inspect()
  expect(order.map((job) => started[job])).toEqual([
    { tasks: 1, isKilled: true },
    { tasks: 2, isKilled: false },
  ])
})

test.each([
  [1e8, [false]],
  [1e9, [true, false]],
])('an idle job of %d bytes is replaced only if that is much', async (bytes, killed) => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  onTestFinished(() => void vi.useRealTimers())
  const { started, inspect } = watchedJobs(bytes)
  await inspect()
  vi.runAllTimers()
  expect((await inspect()).rows).toBe(20)
  expect(started.map(({ isKilled }) => isKilled)).toEqual(killed)
})
