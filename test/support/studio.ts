import { onTestFinished } from 'vitest'
import { spawnWorker } from '#main/cli/spawn.ts'
import { openStudio } from '#main/services/studio.ts'
import { scratchFolder, smoothCsv } from './scratch.ts'

export const spawnJob = spawnWorker(new URL('../../src/main/job.ts', import.meta.url))

export function testFolder(cleanUp = onTestFinished) {
  const folder = scratchFolder()
  cleanUp(() => folder.remove())
  return folder
}

/** The real services, on a real database and real jobs, closed when the test ends, or by `cleanUp`. */
export function testStudio({
  cleanUp = onTestFinished,
  folder = testFolder(cleanUp),
  spawn = spawnJob,
} = {}) {
  const studio = openStudio(folder.file('workspace'), spawn)
  cleanUp(() => studio.close())
  return {
    ...studio,
    folder,
    importText: (pasted = smoothCsv(), name = 'pasted') =>
      studio.call('datasets.import', { source: { pasted, name }, options: {} }),
    async train(dataset, request = {}) {
      const { id } = await studio.call('experiments.start', { dataset: dataset.id, request })
      const experiment = await studio.call('experiments.wait', id)
      return { experiment, runs: await studio.call('runs.list', { experiment: id }) }
    },
  }
}
