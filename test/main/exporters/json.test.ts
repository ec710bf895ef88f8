import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { predict } from '#main/engine/predict.ts'
import { exportModel, parseModelFile } from '#main/exporters/index.ts'
import { AppError } from '#shared/errors.ts'
import { tableOf } from '../../support/columns.ts'
import { AWKWARD_TEXTS, fileOf, numberInput, randomModel } from './models.ts'

const FIXTURE = readFileSync(new URL('../../fixtures/model-v1.json', import.meta.url), 'utf8')
const SERIES = { columns: ['y'], targets: ['y'], lags: 2, horizon: 1, time: null }

function refusal(content) {
  try {
    parseModelFile(Buffer.from(content))
  } catch (error) {
    expect(error).toBeInstanceOf(AppError)
    return error.failure
  }
  return null
}

function changed(change) {
  const file = JSON.parse(FIXTURE)
  change(file, file.model, file.model.network)
  return JSON.stringify(file)
}

test('a file of version 1 opens whole and predicts known values', () => {
  const file = parseModelFile(Buffer.from(FIXTURE))
  expect(file).toEqual(JSON.parse(FIXTURE))
  const table = tableOf({ speed: [7, null, 12], load: [20, null, 1], fuel: ['oil', null, 'coal'] })
  const known = [21.600566507434742, 31.164719446725, 42.848508542302085]
  expect([...predict(file.model, table)[0]]).toEqual(known.map((value) => expect.closeTo(value, 11)))
})

test.for([
  ['awkward names', randomModel({ targets: AWKWARD_TEXTS, linear: true })],
  ['no hidden layer', randomModel({ neurons: 0, linear: true })],
  [
    'a series',
    {
      ...randomModel({ inputs: ['y[t-1]', 'y[t]'].map((name) => numberInput(name, 0, 1)), targets: ['y'] }),
      series: SERIES,
    },
  ],
])('an export reads back bit for bit: %s', async ([, model]) => {
  const file = fileOf(model)
  expect(parseModelFile(await exportModel(file, 'json', 'model.json'))).toEqual(file)
})

test('a byte order mark and Windows line ends change nothing', () => {
  const saved = '\ufeff' + FIXTURE.replaceAll('\n', '\r\n')
  expect(parseModelFile(Buffer.from(saved))).toEqual(JSON.parse(FIXTURE))
})

test.for([
  ['empty', '', 'modelFileNotJson'],
  ['cut short', FIXTURE.slice(0, 700), 'modelFileNotJson'],
  ['in another encoding', Buffer.from(FIXTURE.replace('Pump', 'Pümp'), 'latin1'), 'modelFileNotJson'],
  ['null', 'null', 'modelFileForeign'],
  ['of another program', '{"name":"x","version":7}', 'modelFileForeign'],
  ['newer', '{"format":"gwo-elm-model","version":2}', 'modelFileNewer'],
  ['with a newer model', changed((_, model) => (model.version = 2)), 'modelFileNewer'],
  ['with an infinite number', FIXTURE.replace('0.125', '1e999'), 'modelFileDamaged'],
])('refuses a file that is %s', ([, content, code]) => {
  expect(refusal(content)).toMatchObject({ code, kind: 'input' })
})

test.for([
  ['model.network.weights[1]', (_, __, network) => network.weights[1].pop()],
  ['model.network.weights', (_, __, network) => network.biases.pop()],
  ['model.network.outputWeights[0]', (_, __, network) => network.outputWeights[0].push(1)],
  ['model.network.linear.weights', (_, __, network) => network.linear.weights.pop()],
  ['model.network.linear.intercepts', (_, __, network) => network.linear.intercepts.pop()],
  ['model.network.activation', (_, __, network) => (network.activation = 'swish')],
  ['model.network', (_, __, network) => Object.assign(network, { biases: [], linear: null })],
  ['model.inputs', (_, model) => (model.inputs[1].name = 'speed')],
  ['model.inputs[0]', (_, model) => (model.inputs[0].min = 11)],
  ['model.inputs[1].log.width', (_, model) => (model.inputs[1].log.width = 0)],
  ['model.inputs[2].levels', (_, model) => (model.inputs[2].levels[1] = 'gas')],
  ['model.series', (_, model) => (model.series = SERIES)],
  ['assessment.metrics', (file) => file.assessment.metrics.pop()],
  ['assessment.residuals[0][2]', (file) => (file.assessment.residuals[0][2] = -1)],
])('names damage at %s', ([path, change]) => {
  const { en, zh } = refusal(changed(change))
  expect(en).toContain(`damaged at ${path} (`)
  expect(zh).toMatch(/（.*\p{Script=Han}.*）/u)
})

test('a file that lost any stretch of text is refused, or still predicts a finite value', () => {
  const cut = fc.tuple(fc.nat(FIXTURE.length), fc.integer({ min: 1, max: 8 }))
  const property = fc.property(cut, ([start, length]) => {
    const text = FIXTURE.slice(0, start) + FIXTURE.slice(start + length)
    if (refusal(text)) return
    const { model } = parseModelFile(Buffer.from(text))
    const table = tableOf(Object.fromEntries(model.inputs.map(({ name }) => [name, [1]])))
    expect(Number.isFinite(predict(model, table)[0][0])).toBe(true)
  })
  fc.assert(property, { seed: 1, numRuns: 300 })
})
