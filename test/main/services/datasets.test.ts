import Sqlite from 'better-sqlite3'
import { readFileSync, statSync, writeFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { BLOCK_ROWS } from '#shared/cell-blocks.ts'
import { SAMPLES } from '#shared/samples.ts'
import { range } from '../../support/columns.ts'
import { smoothCsv } from '../../support/scratch.ts'
import { testStudio } from '../../support/studio.ts'
import { fixture } from '../tables/support.ts'

const LONG = BLOCK_ROWS + 50
const longRow = (i) => [
  i % 7 === 3 ? null : i / 8,
  ['红', '__proto__', null][i % 3],
  `note ${i} here`,
  -i - 1,
]
const longCsv = () => ['a,colour,remark,y', ...range(LONG, (i) => longRow(i).join(','))].join('\n')
const codedCsv = () => smoothCsv(100).replace(/^-?2\.[^,]*/gm, '-9999')
const QUICK = { methods: ['linear'] }

const fileOf = (studio, name, content) => studio.files.choose(studio.folder.file(name, content), 'read')
const importFile = (studio, source, more = {}) =>
  studio.call('datasets.import', { source, options: {}, ...more })
const importSplit = (studio) => importFile(studio, fileOf(studio, 'split.mat', fixture('split.mat')))

function storedRows({ folder }) {
  const db = new Sqlite(folder.file('workspace/workspace.sqlite'), { readonly: true })
  const counts = ['datasets', 'dataset_blocks'].map((table) =>
    db.prepare(`SELECT count(*) FROM ${table}`).pluck().get(),
  )
  db.close()
  return counts
}

describe('importing', () => {
  test('a preview stores nothing, and is not parsed again for the import unless the file changes', async () => {
    const studio = testStudio()
    const source = fileOf(studio, 'a.csv', 'a;y\n1,5;2\n;3\n')
    const preview = await studio.call('datasets.preview', { source, options: {} })
    expect(preview).toMatchObject({ rows: 2, decisions: { delimiter: ';', decimal: ',' } })
    expect(preview.cells[0]).toEqual([1.5, null])
    expect(await studio.call('datasets.list')).toEqual([])

    const fractions = []
    await studio.call(
      'datasets.import',
      { source, options: {} },
      { onProgress: (done) => fractions.push(done) },
    )
    // Parsing would have reported the first half.
    expect(fractions).toEqual([1])

    await studio.call('datasets.preview', { source, options: {} })
    writeFileSync(studio.folder.file('a.csv'), 'a;y\n1,5;2\n;3\n4;5\n')
    expect((await importFile(studio, source)).rows).toBe(3)
  })

  test('the same content is reused, and takes the notices of the new reading', async () => {
    const { importText, call } = testStudio()
    const first = await importText(smoothCsv(), 'first')
    const second = await importText(`Bench test of May\n${smoothCsv()}`, 'second')
    expect(first).toMatchObject({ reused: false, notices: [] })
    expect(second).toMatchObject({ reused: true, id: first.id, name: 'first' })
    expect(second.notices[0].en).toContain('Bench test of May')
    expect(await call('datasets.list')).toHaveLength(1)
  })

  test('a suspected code stays a notice until it is dismissed or confirmed', async () => {
    const studio = testStudio()
    const source = { pasted: codedCsv(), name: 'coded' }
    expect((await importFile(studio, source)).notices).toMatchObject([{ code: 'suspectedCode' }])
    expect((await importFile(studio, source, { dismissed: [-9999] })).notices).toEqual([])
    const confirmed = await importFile(studio, source, { options: { missing: ['-9999'] } })
    expect(confirmed.columns[0].missing).toBe(codedCsv().split('-9999').length - 1)
  })

  test('an import that is cancelled while it writes, or fails, leaves nothing', async () => {
    const studio = testStudio()
    const controller = new AbortController()
    const options = { signal: controller.signal, onProgress: (done) => done > 0.5 && controller.abort() }
    const request = { source: { pasted: longCsv(), name: 'long' }, options: {} }
    await expect(studio.call('datasets.import', request, options)).rejects.toThrow('Cancelled')
    await expect(studio.importText('')).rejects.toThrow(/empty/)
    expect(storedRows(studio)).toEqual([0, 0])
  })

  test("a MAT file's test variables are the test rows, and are found again after a deletion", async () => {
    const studio = testStudio()
    const dataset = await importSplit(studio)
    const tested = await studio.call('datasets.get', dataset.testDataset)
    const { experiment, runs } = await studio.train(dataset, QUICK)
    expect(runs).toMatchObject([{ status: 'done', trainRows: dataset.rows, testRows: tested.rows }])

    const dependents = await studio.call('datasets.dependents', tested.id)
    expect(dependents).toMatchObject({ experiments: 1, testRowsOf: ['split.mat'] })
    await studio.call('datasets.delete', tested.id)
    expect((await studio.call('datasets.get', dataset.id)).testDataset).toBeNull()

    const { testDataset } = await importSplit(studio)
    const { settings } = await studio.call('experiments.get', experiment.id)
    expect(testDataset).toBeGreaterThan(tested.id)
    expect(settings).toEqual({ ...experiment.settings, testDataset })
  })

  test('every sample is generated alike each time, and those that are tables train with no setting', async () => {
    const studio = testStudio()
    const targets = {}
    for (const sample of SAMPLES) {
      const dataset = await studio.call('datasets.addSample', sample)
      expect(await studio.call('datasets.addSample', sample)).toMatchObject({ id: dataset.id, reused: true })
      if (dataset.columns.some(({ kind }) => kind === 'date')) continue
      const { experiment } = await studio.train(dataset, QUICK)
      expect(experiment.status).toBe('done')
      targets[sample] = experiment.settings.targets
    }
    expect(targets).toMatchObject({
      reference: ['y'],
      pump: ['power_kW'],
      beam: ['deflection_mm', 'stress_MPa'],
    })
  })
})

describe('a stored dataset', () => {
  test('gives its cells back across the edge of a block, in tiles and as a file', async () => {
    const studio = testStudio()
    const { id } = await studio.importText(longCsv())
    const row = BLOCK_ROWS - 10
    const expected = [1, 2, 3].map((column) => range(60, (i) => longRow(row + i)[column]))
    expect(await studio.call('datasets.tile', { id, row, column: 1 })).toEqual(expected)

    const path = studio.folder.file('out.csv')
    await studio.call('datasets.export', { id, format: 'csv', file: studio.files.choose(path, 'create') })
    expect(readFileSync(path, 'utf8').trim().replace(/[\r"]/g, '') === longCsv()).toBe(true)
  })

  test('reads back from its Excel export as the same content', async () => {
    const studio = testStudio()
    const { id } = await studio.call('datasets.addSample', 'pump')
    const path = studio.folder.file('out.xlsx')
    await studio.call('datasets.export', { id, format: 'xlsx', file: studio.files.choose(path, 'create') })
    expect(await importFile(studio, studio.files.choose(path, 'read'))).toMatchObject({ id, reused: true })
  })

  test('is renamed and annotated, but never to a blank name', async () => {
    const { call, importText } = testStudio()
    const { id } = await importText()
    await call('datasets.annotate', { id, name: ' 试验 "1" ' })
    await call('datasets.annotate', { id, note: 'from May' })
    await expect(call('datasets.annotate', { id, name: ' ' })).rejects.toThrow('input.name')
    expect(await call('datasets.get', id)).toMatchObject({ name: '试验 "1"', note: 'from May' })
  })

  test('is not deleted under a queued experiment, and leaves its runs and models when it is', async () => {
    const studio = testStudio()
    const { call } = studio
    const { id } = await studio.importText()
    const experiment = await call('experiments.start', { dataset: id, request: QUICK })
    await expect(call('datasets.delete', id)).rejects.toThrow('still queued or running')
    await call('experiments.wait', experiment.id)
    expect(await call('datasets.dependents', id)).toMatchObject({
      experiments: 1,
      models: 1,
      unfinishedRuns: 0,
    })

    await call('datasets.delete', id)
    expect(storedRows(studio)).toEqual([0, 0])
    expect(await call('experiments.get', experiment.id)).toMatchObject({ dataset: null, status: 'done' })
    expect((await call('runs.artifacts', 1)).model.targets).toHaveLength(1)

    const again = await studio.importText()
    expect((await call('experiments.get', experiment.id)).dataset).toBe(again.id)
  })

  test('gives its disk space back when it is deleted', async () => {
    const studio = testStudio()
    const { id } = await studio.importText(longCsv())
    const size = () => statSync(studio.folder.file('workspace/workspace.sqlite')).size
    await studio.close()
    const before = size()
    const reopened = testStudio({ folder: studio.folder })
    await reopened.call('datasets.delete', id)
    await reopened.close()
    expect(before - size()).toBeGreaterThan(LONG * 24)
  })
})
