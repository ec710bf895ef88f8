import { expect, it } from 'vitest'
import { range } from '../../support/columns.ts'
import { testStudio } from '../../support/studio.ts'
import { noise } from '../engine/runs.ts'

const day = (index) => new Date(Date.UTC(2024, 0, 1 + index)).toISOString().slice(0, 10)
const lines = (from, count) => range(count, (i) => `${day(from + i)},${100 + 2 * (from + i)}`)
const csv = (from, count) => ['day,load', ...lines(from, count)].join('\n')
const near = (values) => values.map((value) => expect.closeTo(value, 6))
const pasted = (text) => ({ source: { pasted: text, name: 'later' }, options: {} })

it("continues a run's own series, test file included, or one that it is given", async () => {
  const studio = testStudio()
  const testDataset = (await studio.importText(csv(60, 20), 'test')).id
  const request = { lags: 3, horizon: 2, methods: ['linear'], testDataset }
  const { runs } = await studio.train(await studio.importText(csv(0, 60)), request)
  const forecast = (more) =>
    studio.call('models.forecast', { model: { run: runs[0].id }, level: 0.9, ...more })

  expect([...(await forecast({})).values[0]]).toEqual(near([260, 262]))
  for (const text of [csv(200, 4), lines(200, 4).join('\n'), '500\n502\n504\n506']) {
    expect([...(await forecast({ table: pasted(text), steps: 3 })).values[0]]).toEqual(near([508, 510, 512]))
  }
  await expect(forecast({ table: pasted('1,2\n3,4\n5,6') })).rejects.toThrow(/2 columns/)
  expect(await forecast({ level: 0.99 })).toMatchObject({
    interval: null,
    notices: [{ code: 'tooFewForInterval' }],
  })
})

it('orders a file by its dates, whatever it calls them', async () => {
  const studio = testStudio()
  const { runs } = await studio.train(await studio.importText(csv(0, 60)), { lags: 3, methods: ['linear'] })
  const forecast = (rows) =>
    studio.call('models.forecast', { model: { run: runs[0].id }, level: 0.9, table: pasted(rows.join('\n')) })

  const newestFirst = lines(200, 4).toReversed()
  for (const rows of [['日期,load', ...newestFirst], newestFirst]) {
    const { values, times, notices } = await forecast(rows)
    expect([...values[0]]).toEqual(near([508]))
    expect([...times]).toEqual([Date.parse(day(204))])
    expect(notices.map(({ code }) => code)).toContain('otherTimeColumn')
  }
  const ambiguous = ['when,load', '03/02/2025,6', '02/02/2025,4', '01/02/2025,2']
  await expect(forecast(ambiguous)).rejects.toThrow(/--date-order/)
})

it('takes the hours of a series from a second column', async () => {
  const studio = testStudio()
  const hours = range(70, (i) => `${day(Math.floor(i / 24))},${i % 24}:00:00,${3 * i}`)
  const { runs } = await studio.train(await studio.importText(['Date,Time,load', ...hours].join('\n')), {
    lags: 2,
    methods: ['linear'],
  })
  const { times } = await studio.call('models.forecast', { model: { run: runs[0].id }, level: 0.9 })
  expect([...times]).toEqual([Date.UTC(2024, 0, 3, 22)])
  const table = pasted(hours.toReversed().join('\n'))
  const unnamed = await studio.call('models.forecast', { model: { run: runs[0].id }, level: 0.9, table })
  expect(unnamed.times).toEqual(times)
})

it("gives a final model each step's interval, which covers fresh values", async () => {
  const studio = testStudio()
  let level = 0
  const walk = noise(4000).map((step) => (level += 0.2 + step))
  const request = { lags: 3, horizon: 4, methods: ['linear'], folds: 3 }
  const { experiment } = await studio.train(
    await studio.importText(['y', ...walk.slice(0, 2000)].join('\n')),
    request,
  )
  const { id } = await studio.call('models.finalize', { experiment: experiment.id, method: 'linear' })
  await studio.call('experiments.wait', experiment.id)
  const { values, interval } = await studio.call('models.forecast', {
    model: { run: id },
    steps: 9,
    level: 0.9,
  })

  for (const step of [0, 3, 8]) {
    const halfWidth = interval.upper[0][step] - values[0][step]
    const errors = range(1900, (i) => Math.abs(walk[2001 + i + step] - walk[2000 + i] - 0.2 * (step + 1)))
    expect(errors.filter((error) => error <= halfWidth).length / errors.length).toBeCloseTo(0.9, 1)
  }
})
