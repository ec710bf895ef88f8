import { mkdirSync, readFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { MIGRATIONS } from '#main/store/migrations.ts'
import { testFolder, testStudio } from '../support/studio.ts'
import { fixtureFile, readEverything } from './workspace-contents.ts'

const FORMATS = MIGRATIONS.map((_, index) => index + 1)

test.each(FORMATS)('a workspace of format %i opens whole, and can still be worked with', async (format) => {
  const unpack = (kind) => gunzipSync(readFileSync(fixtureFile(format, kind)))
  const folder = testFolder()
  mkdirSync(folder.file('workspace'))
  folder.file('workspace/workspace.sqlite', unpack('sqlite'))
  const studio = testStudio({ folder })
  const stored = JSON.parse(String(unpack('json')))
  expect(await readEverything(studio)).toMatchObject(stored)

  const { call } = studio
  const level = 0.9
  const cells = [1, 0, 0, 'A']
  const [first, second] = await Promise.all(
    stored.models.map((model) => call('models.predictRow', { model: model.stored, cells, level })),
  )
  expect(first).toEqual(second)
  expect(first.predicted[0][0]).toBeGreaterThan(first.interval.lower[0][0])
  const series = stored.runs.findLast(({ method }) => method === 'elm')
  expect((await call('models.forecast', { model: { run: series.id }, level })).targets).toEqual(['load'])

  const rerun = await call('experiments.rerun', { id: 1 })
  expect(await call('experiments.wait', rerun.id)).toMatchObject({ status: 'done' })
  expect(
    (await call('comparison.summary', { experiments: [1, rerun.id] })).targets[0].standings,
  ).toHaveLength(6)
})
