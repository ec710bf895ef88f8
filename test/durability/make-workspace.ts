// Saves a small workspace of today's format, and what it holds, in test/fixtures/workspaces. Run it once a format:
// node scripts/electron-node.js test/durability/make-workspace.ts
import { readFileSync, writeFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { spawnWorker } from '#main/cli/spawn.ts'
import { openStudio } from '#main/services/studio.ts'
import { MIGRATIONS } from '#main/store/migrations.ts'
import { noisyCsv } from '../support/noisy.ts'
import { scratchFolder } from '../support/scratch.ts'
import { fixtureFile, readEverything } from './workspace-contents.ts'

const folder = scratchFolder()
const studio = openStudio(folder.path, spawnWorker(new URL('../../src/main/job.ts', import.meta.url)))
const { call, files } = studio

const store = (name, pasted) =>
  call('datasets.import', { source: { name, pasted }, options: { missing: ['-99'] } })
async function train({ id: dataset }, request) {
  const quick = { hidden: [3], iterations: 3, ...request }
  return call('experiments.wait', (await call('experiments.start', { dataset, request: quick })).id)
}

const plant = await store(
  '水泵',
  noisyCsv(30)
    .replace('idle', '温度')
    .replace(/\n[^,]+/, '\n'),
)
await call('datasets.annotate', { id: plant.id, note: 'second rig' })
const folded = await train(plant, { methods: ['linear', 'gwo', 'gwo-plus'], folds: 2 })
await call('experiments.annotate', { id: folded.id, name: 'Chapter 3', note: '第一次', starred: true })
const final = await call('models.finalize', { experiment: folded.id, method: 'gwo' })
await call('experiments.wait', folded.id)

const exported = folder.file('model.json')
await call('models.export', {
  model: { run: final.id },
  format: 'json',
  file: files.choose(exported, 'replace'),
})
await call('models.import', files.choose(exported, 'read'))

const fresh = await store('later', noisyCsv(8, 2).replace('idle', '温度'))
await train(plant, { methods: ['elm'], testDataset: fresh.id, hidden: [2, 3] })
await call('datasets.delete', fresh.id)

const days = Array.from(
  { length: 31 },
  (_, day) => `2026-01-${day + 1},${(day + 5 * Math.sin(day)).toFixed(2)}`,
)
const load = await store('load', ['date,load', ...days].join('\n'))
await train(load, { methods: ['persistence', 'elm'], lags: 3, horizon: 2 })

const format = MIGRATIONS.length
writeFileSync(fixtureFile(format, 'json'), gzipSync(JSON.stringify(await readEverything(studio))), {
  flag: 'wx',
})
await studio.close()
writeFileSync(fixtureFile(format, 'sqlite'), gzipSync(readFileSync(folder.file('workspace.sqlite'))))
folder.remove()
