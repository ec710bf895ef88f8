import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { workExample } from '#main/exporters/example.ts'
import { exportModel, parseModelFile } from '#main/exporters/index.ts'
import { predict } from '#main/engine/predict.ts'
import { EXPORT_EXTENSIONS, EXPORT_FORMATS } from '#shared/model-file.ts'
import { tableOf } from '../../support/columns.ts'
import { scratchFolder } from '../../support/scratch.ts'
import { CASES, plusModels, reference } from './cases.ts'
import { c } from './consumers/c.ts'
import { libreoffice } from './consumers/libreoffice.ts'
import { octave } from './consumers/octave.ts'
import { onnxruntime } from './consumers/onnxruntime.ts'
import { python } from './consumers/python.ts'

/** As a share of the target's range. */
const TOLERANCE = 1e-8
const CONSUMERS = [libreoffice, python, octave, c, onnxruntime]
const required = process.env.GWO_ELM_REQUIRE_CONSUMERS === '1'

const probes = await Promise.allSettled(CONSUMERS.map(({ probe }) => probe()))
const absent = CONSUMERS.filter((_, index) => probes[index].status === 'rejected')
if (!required) {
  for (const { format, name } of absent)
    process.stderr.write(`Skipped the ${format} export: it needs ${name}.\n`)
}

const folder = scratchFolder()
const results = new Map()

async function consume(consumer) {
  for (const { id, file, language } of CASES) {
    const name = `${id}.${EXPORT_EXTENSIONS[consumer.format]}`
    folder.file(name, await exportModel(file, consumer.format, name, language))
  }
  return consumer.predict(CASES, folder)
}

async function resultOf(consumer, caseId) {
  const one = CASES.find(({ id }) => id === caseId)
  return { ...one, ...(await results.get(consumer))[CASES.indexOf(one)] }
}

function worstError({ targets }, outputs, expected) {
  const errors = expected.flatMap((row, index) =>
    targets.map(({ min, max }, target) => Math.abs(outputs[index][target] - row[target]) / (max - min)),
  )
  return errors.reduce((worst, error) => Math.max(worst, error))
}

// Each consumer starts once, for all cases, and a failure of one is left to its own tests.
beforeAll(async () => {
  for (const consumer of CONSUMERS) if (!absent.includes(consumer)) results.set(consumer, consume(consumer))
  await Promise.allSettled(results.values())
})
afterAll(folder.remove)

test.runIf(required)('every consumer is installed', () => {
  expect(absent.map(({ name }) => name)).toEqual([])
})

test('every format but JSON has a consumer', () => {
  expect(['json', ...CONSUMERS.map(({ format }) => format)].sort()).toEqual([...EXPORT_FORMATS].sort())
})

test('the reference model is ill-conditioned', () => {
  expect(Math.max(...reference.network.outputWeights.flat().map(Math.abs))).toBeGreaterThan(1e3)
})

test('the GWO-ELM+ models have a logarithm, no neurons, and hundreds of them', () => {
  const { skewed, noise, series } = plusModels
  expect(skewed.inputs[0].log).not.toBeNull()
  expect(noise.network.biases).toEqual([])
  expect(series.network.biases.length).toBeGreaterThanOrEqual(200)
})

test.for(CASES)('JSON is imported as the model that was exported: $id', async ({ file }) => {
  const { model } = parseModelFile(await exportModel(file, 'json', 'model.json'))
  // JSON writes -0 as 0, which changes no prediction.
  expect(model).toEqual(JSON.parse(JSON.stringify(file.model)))
})

test.for(CASES)('the worked example is what the app predicts: $id', ({ file: { model } }) => {
  const { cells, outputs } = workExample(model)
  const table = tableOf(Object.fromEntries(model.inputs.map(({ name }, column) => [name, [cells[column]]])))
  const expected = predict(model, table).map(([value]) => value)
  expect(worstError(model, [outputs], [expected])).toBeLessThan(TOLERANCE)
})

for (const consumer of CONSUMERS) {
  describe.skipIf(absent.includes(consumer))(`${consumer.format} in ${consumer.name}`, () => {
    test.for(CASES)('gives the app’s predictions: $id', async ({ id }) => {
      const { file, outputs, expected } = await resultOf(consumer, id)
      expect(worstError(file.model, outputs, expected)).toBeLessThan(TOLERANCE)
    })
  })
}

describe.skipIf(absent.includes(python))('the Python module', () => {
  test('keeps awkward names', async () => {
    const { file, names } = await resultOf(python, 'awkward_names')
    expect(names).toEqual([...file.model.inputs, ...file.model.targets].map(({ name }) => name))
  })

  test('warns of an unseen label', async () => {
    const { warnings } = await resultOf(python, 'labels_only')
    expect(new Set(warnings)).toEqual(
      new Set(["'a' was never 'never seen' in training", "'b' was never 'never seen' in training"]),
    )
  })
})

describe.skipIf(absent.includes(libreoffice))('the workbook', () => {
  test('keeps awkward names', async () => {
    const { file, names } = await resultOf(libreoffice, 'awkward_names')
    // A cell has one kind of line break.
    const expected = [...file.model.inputs, ...file.model.targets].map(({ name }) =>
      name.replace('\r\n', '\n'),
    )
    expect(names).toEqual(expected)
  })

  test.for(['with_sigmoid', 'one_of_each', 'labels_only'])('notes each doubtful row: %s', async (id) => {
    const { file, rows, notes } = await resultOf(libreoffice, id)
    const expected = rows.map((row) => {
      const note = (text, applies) =>
        file.model.inputs.some((input, at) => applies(input, row[at])) ? [text] : []
      return [
        ...note(
          'Outside the training range.',
          ({ min, max }, cell) => cell !== null && (cell < min || cell > max),
        ),
        ...note('Missing value filled in.', ({ kind }, cell) => kind === 'number' && cell === null),
        ...note('Unseen category.', ({ levels }, cell) => levels && !levels.includes(cell)),
      ].join(' ')
    })
    expect(notes).toEqual(expected)
  })

  test('leaves an empty row empty', async () => {
    expect((await resultOf(libreoffice, 'with_sigmoid')).nextRow.join('')).toBe('')
  })
})
