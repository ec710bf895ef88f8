import { readdirSync, readFileSync, statSync } from 'node:fs'
import { expect, onTestFinished, test, vi } from 'vitest'
import { PAGE_SIZE, UNDO_SECONDS } from '#shared/history.ts'
import { smoothCsv } from '../../support/scratch.ts'
import { testStudio } from '../../support/studio.ts'

const QUICK = { methods: ['linear', 'elm'] }
const ENDLESS = { methods: ['linear', 'gwo'], iterations: 100_000, population: 1000 }

async function ids(studio, query) {
  return (await studio.call('history.page', query)).lines.map(({ id }) => id)
}

function passUndoTime() {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 1000 * (UNDO_SECONDS + 1) })
  onTestFinished(() => void vi.useRealTimers())
}

test('searches, filters, sorts as numbers with undefined last, and pages', async () => {
  const studio = testStudio()
  const smooth = await studio.importText(smoothCsv(), 'Béton 100%')
  const flat = await studio.importText(
    `x,温度\n${Array.from({ length: 30 }, (_, i) => `${Math.sin(i)},5`).join('\n')}`,
    'flat',
  )
  await studio.train(flat, { methods: ['linear'] })
  const { runs } = await studio.train(smooth, { ...QUICK, repeats: 26 })
  await studio.call('experiments.annotate', {
    id: 1,
    name: ' First try ',
    note: 'for the THESIS',
    starred: true,
  })
  await studio.call('runs.annotate', { id: 7, note: 'odd one', starred: true })

  const of = 'experiments'
  const searches = {
    BÉTON: [2],
    '%': [2],
    _: [],
    'thesis first': [1],
    'thesis béton': [],
    温度: [1],
    elm: [2],
    线性: [2, 1],
    '#1': [1],
    "'": [],
  }
  for (const [search, found] of Object.entries(searches))
    expect(await ids(studio, { of, search }), search).toEqual(found)
  expect(await ids(studio, { of, starred: true })).toEqual([1])
  expect(await ids(studio, { of, method: 'elm' })).toEqual([2])
  expect(await ids(studio, { of, datasetHash: flat.hash, status: 'done' })).toEqual([1])
  expect(await ids(studio, { of, status: 'failed' })).toEqual([])
  expect(await ids(studio, { of: 'runs', starred: true, search: 'odd' })).toEqual([7])

  const best = runs.toSorted((a, b) => b.metrics.test.y.r2 - a.metrics.test.y.r2).map(({ id }) => id)
  for (const descending of [true, false]) {
    const query = { of: 'runs', sort: { by: 'testR2', descending } }
    const order = [...(await ids(studio, query)), ...(await ids(studio, { ...query, page: 2 }))]
    expect(order).toEqual([...(descending ? best : best.toReversed()), 1])
  }
  const last = await studio.call('history.page', { of: 'runs', page: 9 })
  expect(last).toMatchObject({ total: 53, page: 2, lines: { length: 53 - PAGE_SIZE } })

  const errors = runs
    .filter(({ method }) => method === 'elm')
    .map(({ metrics }) => metrics.test.y.rmse)
    .sort((a, b) => a - b)
  expect((await studio.call('history.page', { of })).lines).toMatchObject([
    { method: 'elm', runs: 52, testRmse: expect.closeTo((errors[12] + errors[13]) / 2, 12) },
    { name: 'First try', target: '温度', testR2: null },
  ])
})

test('a deletion can be undone, and later its data is erased and its space given back', async () => {
  const studio = testStudio()
  const dataset = await studio.importText(smoothCsv(3000))
  const kept = await studio.train(dataset, QUICK)
  const bytesBefore = await studio.call('workspace.bytes')
  const { experiment, runs } = await studio.train(dataset, { ...QUICK, repeats: 20 })
  await studio.call('experiments.annotate', { id: experiment.id, note: 'confidential remark' })
  const selection = { experiments: [experiment.id], runs: [kept.runs[0].id] }

  const deleted = await studio.call('history.delete', selection)
  expect(await ids(studio, { of: 'runs' })).toEqual([kept.runs[1].id])
  await expect(studio.call('experiments.get', experiment.id)).rejects.toThrow('no experiment')
  await expect(studio.call('runs.artifacts', runs[0].id)).rejects.toThrow('no run')
  studio.refresh()
  await studio.call('history.restore', deleted)
  expect(await studio.call('runs.list', {})).toEqual([...kept.runs, ...runs])

  const folder = studio.folder.file('workspace')
  const files = () =>
    readdirSync(folder)
      .filter((name) => name.startsWith('workspace.sqlite'))
      .map((name) => `${folder}/${name}`)
  const size = () => files().reduce((sum, file) => sum + statSync(file).size, 0)
  expect(size()).toBeGreaterThan(1_000_000)
  await studio.call('history.delete', selection)
  passUndoTime()
  for (let tick = 0; tick < 100; tick++) studio.refresh()
  expect(size() - statSync(`${folder}/workspace.sqlite-shm`).size).toBeLessThanOrEqual(bytesBefore)
  await expect(studio.call('history.restore', deleted)).rejects.toThrow('too late')
  expect((await studio.call('runs.artifacts', kept.runs[1].id)).predicted[0]).toHaveLength(3000)
  await studio.close()
  expect(files().some((file) => readFileSync(file).includes('confidential remark'))).toBe(false)
})

test('a deletion is final when its own process ends, and not when another does', async () => {
  const studio = testStudio()
  const { experiment } = await studio.train(await studio.importText(), QUICK)
  const deleted = await studio.call('history.delete', { experiments: [experiment.id] })
  const other = testStudio({ folder: studio.folder })
  expect(await other.call('experiments.list')).toEqual([])
  await other.close()
  await studio.call('history.restore', deleted)

  await studio.call('history.delete', { experiments: [experiment.id] })
  await studio.close()
  await expect(testStudio({ folder: studio.folder }).call('history.restore', deleted)).rejects.toThrow(
    'too late',
  )
})

test('a final model outlives its experiment unless it is asked to go too', async () => {
  const studio = testStudio()
  const { experiment } = await studio.train(await studio.importText(), QUICK)
  const final = await studio.call('models.finalize', { experiment: experiment.id, method: 'elm' })
  await studio.call('experiments.wait', experiment.id)
  const selection = { experiments: [experiment.id] }
  const model = await studio.call('models.get', { run: final.id })

  expect(await studio.call('history.atStake', selection)).toEqual({ runs: 3, models: 1, training: 0 })
  await studio.call('history.delete', selection)
  passUndoTime()
  studio.refresh()
  expect(await ids(studio, { of: 'runs' })).toEqual([final.id])
  expect(await studio.call('models.get', { run: final.id })).toEqual(model)

  await studio.call('history.delete', { ...selection, withModels: true })
  expect(await studio.call('experiments.list')).toEqual([])
  await expect(studio.call('models.get', { run: final.id })).rejects.toThrow('no run')
})

test('deleting stops a training of this process, and refuses that of another', async () => {
  const studio = testStudio()
  const { id } = await studio.call('experiments.start', {
    dataset: (await studio.importText()).id,
    request: ENDLESS,
  })
  const selection = { experiments: [id] }
  await expect.poll(async () => (await studio.call('runs.get', 1)).status, { timeout: 20_000 }).toBe('done')

  await expect(testStudio({ folder: studio.folder }).call('history.delete', selection)).rejects.toThrow(
    'in a terminal',
  )
  await expect(studio.call('history.delete', { runs: [2] })).rejects.toThrow('Run 2 has yet to finish')
  expect(await studio.call('history.atStake', selection)).toEqual({ runs: 2, models: 0, training: 1 })
  await studio.call('history.restore', await studio.call('history.delete', selection))
  expect(studio.isTraining()).toBe(false)
  expect((await studio.call('runs.list', {})).map(({ status }) => status)).toEqual(['done', 'cancelled'])
})
