import { readdirSync, readFileSync } from 'node:fs'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { describeFlags } from '#shared/locales/prediction.ts'
import { range } from '../../support/columns.ts'
import { matOf } from '../../support/mat-file.ts'
import { noisyCsv } from '../../support/noisy.ts'
import { testStudio } from '../../support/studio.ts'

const studio = testStudio({ cleanUp: afterAll })
const { folder } = studio
let model

async function train(pasted, request = {}) {
  const { runs } = await studio.train(await studio.importText(pasted), { methods: ['elm'], ...request })
  return { run: runs[0].id }
}

const requestOf = (pasted) => ({ model, source: { pasted, name: 'new' }, options: {}, level: 0.9 })
const predict = (pasted, more = {}) =>
  studio.call('models.predict', { ...requestOf(pasted), returns: 'values', ...more })
const valuesOf = async (pasted, more = {}) => [...(await predict(pasted, more)).values.predicted[0]]
const csvOf = async (pasted) => new TextDecoder().decode((await predict(pasted, { returns: 'csv' })).bytes)

beforeAll(async () => void (model = await train(noisyCsv(200))))

describe('columns', () => {
  const CLEAN = 'a,b,idle,grade\n1.0,0.5,-1.0,01\n-1.0,0.25,0.0,2\n'

  test.each([
    ['in another order', 'grade,idle,b,a\n01,-1,0.5,1\n2,0,0.25,-1\n'],
    [
      'among extra ones that are a mess',
      'day,a,b,idle,grade,cost\n01/02/03,1,0.5,-1,01,"1,234"\n02/03/04,-1,0.25,0,2,x\n',
    ],
    ['with no header', '1,0.5,-1,01\n-1,0.25,0,2\n'],
    ['with labels that were rewritten as numbers', 'a,b,idle,grade\n1,0.5,-1,1\n-1,0.25,0,2.0\n'],
    ['with decimal commas', 'a;b;idle;grade\n1;0,5;-1;01\n-1;0,25;0;2\n'],
    ['pasted from a spreadsheet', 'a\tb\tidle\tgrade\r\n1\t0.5\t-1\t01\r\n-1\t0.25\t0\t2\r\n'],
    ['with a target that is yet unknown', 'a,b,idle,grade,y\n1,0.5,-1,01,?\n-1,0.25,0,2,tbd\n'],
  ])('%s give the same predictions', async (_, text) => {
    const { values, flagCounts, scores } = await predict(text)
    expect([...values.predicted[0]]).toEqual(await valuesOf(CLEAN))
    expect([flagCounts.any, scores]).toEqual([0, []])
  })

  test('of one row, with or without a header, and of a form agree', async () => {
    const [expected] = await valuesOf(CLEAN)
    const form = await studio.call('models.predictRow', { model, cells: [1, 0.5, -1, '01'], level: 0.9 })
    expect(form.predicted[0][0]).toBeCloseTo(expected, 10)
    for (const text of ['a,b,idle,grade\n1,0.5,-1,01', '1,0.5,-1,01'])
      expect(await valuesOf(text)).toEqual([form.predicted[0][0]])
  })

  test('of a MAT file match by their names if it has them, and by the side that fits if not', async () => {
    const mat = (shapes) => ({ source: studio.files.choose(folder.file('new.mat', matOf(shapes)), 'read') })
    expect(await valuesOf('', mat({ P: [4, 2] }))).toEqual(await valuesOf('a,b,idle,grade\n1,2,3,4\n5,6,7,8'))
    expect(await valuesOf('', mat({ P: [2, 4] }))).toEqual(await valuesOf('a,b,idle,grade\n1,3,5,7\n2,4,6,8'))
    const named = mat({ b: [5, 1], a: [5, 1], idle: [5, 1], other: [5, 1] })
    await expect(predict('', named)).rejects.toThrow('needs the column "grade"')
  })

  test('that are missing are named, even when the count fits', async () => {
    await expect(predict('a,B,other,grade\n1,1,1,A')).rejects.toThrow('needs the columns "b", "idle"')
  })

  test('with no header are refused unless the count fits', async () => {
    await expect(predict('7,1,0.5,-1,A\n8,1,0.5,-1,A')).rejects.toThrow(
      'no header and 5 columns, but the model takes 4',
    )
  })

  test('with no header may end in the remarks that training left out, but may not have shifted', async () => {
    const lines = range(120, (i) => `${Math.sin(i)},${Math.cos(3 * i)},${2 * Math.sin(i)},car number ${i}`)
    const own = { model: await train(lines.join('\n'), { methods: ['linear'] }) }
    const { scores } = await predict(lines.join('\n'), own)
    expect(scores).toMatchObject([{ target: 'column3', rows: 120, metrics: { rmse: expect.closeTo(0, 9) } }])
    const shifted = lines.map((line) => `0.5,${line}`).join('\n')
    await expect(predict(shifted, own)).rejects.toThrow('no header and 5 columns')
  })

  test('of a model that was trained with no header match its own layout or its inputs alone', async () => {
    const lines = range(60, (i) => [Math.sin(i) + Math.cos(3 * i), Math.sin(i), Math.cos(3 * i)])
    const text = (pick) => lines.map((line) => pick(line).join(',')).join('\n')
    const own = {
      model: await train(
        text((line) => line),
        { targets: ['column1'] },
      ),
    }
    expect(
      (
        await predict(
          text((line) => line),
          own,
        )
      ).scores,
    ).toMatchObject([{ target: 'column1', rows: 60 }])
    expect(
      await valuesOf(
        text((line) => line.slice(1)),
        own,
      ),
    ).toEqual(
      await valuesOf(
        text((line) => line),
        own,
      ),
    )
    await expect(
      predict(
        text((line) => [0.5, ...line]),
        own,
      ),
    ).rejects.toThrow('4 columns')
  })

  test('whose names are numbers, or whose first row is all labels, lose and gain no row', async () => {
    const spectra = [
      '900,950,1100,y',
      ...range(40, (i) => [Math.sin(i), Math.cos(i), Math.sin(2 * i), i % 7].join(',')),
    ]
    expect(
      await valuesOf('950,900,1100\n0.1,0.2,0.3', { model: await train(spectra.join('\n')) }),
    ).toHaveLength(1)
    const labels = ['p,q,y', ...range(40, (i) => `${'uv'[i % 2]},${'rst'[i % 3]},${Math.sin(i)}`)]
    expect(await valuesOf('u,r\nv,s\nu,t', { model: await train(labels.join('\n')) })).toHaveLength(3)
  })
})

test('every row gets a prediction, in order, with its own flags', async () => {
  const { values } = await predict('a,b,idle,grade\n0,0,0,A\n9,0,-9,A\n0,,0,B\nNA,,,\n0,0,0,A\n')
  const { codes, distinct } = values.flags
  expect(Array.from(codes, (code) => (code < 0 ? '' : describeFlags(distinct[code], 'en')))).toEqual([
    '',
    'outside the training range: a, idle',
    'missing value filled in: b; unseen category: grade',
    'missing value filled in: a, b, idle, grade',
    '',
  ])
  expect(values.predicted[0].every(Number.isFinite)).toBe(true)
})

test("the training file gets the run's own predictions, and is scored where it has the target", async () => {
  const { predicted } = await studio.call('runs.artifacts', model.run)
  expect(await valuesOf(noisyCsv(200))).toEqual([...predicted[0]])
  const { values, scores } = await predict('a,b,idle,grade,y\n0,0,0,A,\n1,0,0,A,100\n')
  expect(scores).toMatchObject([{ rows: 1, coverage: 0, metrics: { mae: 100 - values.predicted[0][1] } }])
})

test('too few test rows give no interval, and the reason', async () => {
  const { values, notices } = await predict(noisyCsv(2), { level: 0.99 })
  expect(values.interval).toBeNull()
  expect(notices.at(-1).en).toContain('at least 99 test rows, and this model has 40')
})

test('a preview is small however long the table is, and finds a late flagged row', async () => {
  const preview = await studio.call(
    'models.previewPrediction',
    requestOf(`a,b,idle,grade\n${'0,0,0,A\n'.repeat(3000)}9,0,0,A`),
  )
  expect([preview.rows, preview.firstRows.length]).toEqual([3001, 1000])
  expect(preview.firstFlaggedRows).toMatchObject([{ number: 3001, cells: [9, 0, 0, 'A'] }])
})

describe('a saved prediction', () => {
  const TEXT = 'id,a,b,idle,grade,flags,note\n007,1.50,N/A,1e-1,01,mine,=1+1\n'

  test("keeps the file's cells as typed, and a formula as text", async () => {
    const [header, line] = (await csvOf(TEXT)).split('\r\n')
    expect(header).toBe('id,a,b,idle,grade,flags,note,y_predicted,y_lower_90,y_upper_90,flags_2')
    expect(line).toMatch(
      /^007,1\.50,N\/A,1e-1,01,mine,'=1\+1,[\d.]+,[\d.]+,[\d.]+,"missing value filled in: b"$/,
    )
  })

  test('as a workbook predicts the same again', async () => {
    const path = folder.file('out.xlsx')
    await predict(TEXT, { output: studio.files.choose(path, 'create') })
    expect(await valuesOf('', { source: studio.files.choose(path, 'read') })).toEqual(await valuesOf(TEXT))
  })

  test('that fails leaves the old file and no draft', async () => {
    const path = folder.file('old.csv', 'precious')
    await expect(predict('a\n1', { output: studio.files.choose(path, 'replace') })).rejects.toThrow('needs')
    expect(readFileSync(path, 'utf8')).toBe('precious')
    expect(readdirSync(folder.path).filter((name) => name.endsWith('.tmp'))).toEqual([])
  })
})

test('a code for missing that was confirmed for the training file applies to new files too', async () => {
  const source = { pasted: noisyCsv(60, 3).replace(/\n[^,]+/, '\n-200'), name: 'sensor' }
  const dataset = await studio.call('datasets.import', { source, options: { missing: ['-200'] } })
  const { experiment, runs } = await studio.train(dataset, { methods: ['elm'] })
  const exported = folder.file('sensor.json')
  const file = studio.files.choose(exported, 'create')
  await studio.call('models.export', { model: { run: runs[0].id }, format: 'json', file })
  const { values, flagCounts } = await predict('a,b,idle,grade\n-200,1,0,A\n,1,0,A\n', {
    model: { file: studio.files.choose(exported, 'read') },
  })
  expect(values.predicted[0][0]).toBe(values.predicted[0][1])
  expect(flagCounts.any).toBe(2)

  // The same cells from a file that leaves them empty are the same dataset, and still give the same models.
  await studio.importText(source.pasted.replace('-200', ''))
  const rerun = await studio.call('experiments.rerun', { id: experiment.id })
  await studio.call('experiments.wait', rerun.id)
  expect(await studio.call('experiments.checkRerun', rerun.id)).toMatchObject({ compared: 1, identical: 1 })
})
