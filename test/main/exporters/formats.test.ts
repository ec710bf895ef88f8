import { read, utils } from '@e965/xlsx'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { workExample } from '#main/exporters/example.ts'
import { codeLevels } from '#main/exporters/features.ts'
import { exportModel } from '#main/exporters/index.ts'
import { literal, quote } from '#main/exporters/source-text.ts'
import { EXPORT_EXTENSIONS, suggestFileName } from '#shared/model-file.ts'
import { range } from '../../support/columns.ts'
import { categoryInput, fileOf, numberInput, randomModel } from './models.ts'

const file = fileOf(randomModel())
const anyText = fc.string({ unit: 'binary' })

async function exportText(format, name, language?) {
  return Buffer.from(await exportModel(file, format, name, language)).toString()
}

describe('category codes', () => {
  test.for([
    [
      ['gas', null, 'oil'],
      [0, NaN, 1],
    ],
    [
      ['8', '4', '06', '-2.5'],
      [8, 4, 6, -2.5],
    ],
    [
      ['other', '0', '1', '1.0', '0x10'],
      [2, 0, 1, 3, 4],
    ],
  ])('of %j are %j', ([levels, codes]) => {
    expect(codeLevels(categoryInput('c', levels)).map(({ code }) => code)).toEqual(codes)
  })

  test('are never shared', () => {
    const property = fc.property(fc.uniqueArray(fc.stringMatching(/^[-012.ea]{1,3}$/)), (levels) => {
      expect(new Set(codeLevels(categoryInput('c', levels)).map(({ code }) => code)).size).toBe(levels.length)
    })
    fc.assert(property, { seed: 1 })
  })
})

test('quoted text is one visible line', () => {
  fc.assert(
    fc.property(anyText, (text) => /^"[^\p{C}\p{Zl}\p{Zp}]*"$/u.test(quote(text))),
    { seed: 1 },
  )
})

test('a literal is floating-point and loses no bit', () => {
  const finite = fc.double({ noNaN: true, noDefaultInfinity: true })
  const property = fc.property(
    finite,
    (value) => /[.e]/.test(literal(value)) && Number(literal(value)) === value,
  )
  fc.assert(property, { seed: 1, examples: [[1e20]] })
})

describe('the header', () => {
  test.for(['python', 'matlab', 'c', 'onnx'])(
    'of %s gives the inputs, codes and an example',
    async (format) => {
      const text = await exportText(format, `pump.${EXPORT_EXTENSIONS[format]}`)
      expect(text).toContain('1. "speed": trained on -40 to 10; -23.33333 if missing')
      expect(text).toContain('"4" = 4, "06" = 6, "rotary" = 1, "0" = 0')
      expect(text).toContain('2. "head": trained on -517.5 to -476.5')
      expect(text).toMatch(/Example:\n[^]*-23\.33, /)
    },
  )

  test('comes in Chinese', async () => {
    expect(await exportText('c', 'pump.c', 'zh')).toContain('1. "speed": 训练范围 -40 至 10')
  })

  test.for([
    ['out/pump.py', 'from pump import predict'],
    ['my pump.py', 'runpy.run_path("my pump.py")'],
    ['lambda.py', 'runpy.run_path("lambda.py")'],
  ])('shows how Python loads %s', async ([name, line]) => {
    expect(await exportText('python', name)).toContain(line)
  })
})

describe('a MATLAB function', () => {
  test.for(['model', 'predict', 'speed', 'Pump_2'])('takes the name of %s.m', async (name) => {
    expect(await exportText('matlab', `some folder/${name}.m`)).toContain(
      `\nfunction outputs = ${name}(inputs)\n`,
    )
  })

  test.for([
    ['my-pump.m', 'matlabNameInvalid', 'my_pump_model.m'],
    ['2024.m', 'matlabNameInvalid', 'elm_model.m'],
    ['模型.m', 'matlabNameInvalid', 'elm_model.m'],
    ['pump.txt', 'matlabNameInvalid', 'pump_model.m'],
    [`${'a'.repeat(64)}.m`, 'matlabNameInvalid', `${'a'.repeat(40)}_model.m`],
    ['while.m', 'matlabNameTaken', 'while_model.m'],
    ['exp.m', 'matlabNameTaken', 'exp_model.m'],
  ])('cannot be %s', async ([name, code, remedy]) => {
    await expect(exportText('matlab', name)).rejects.toMatchObject({
      failure: { code, en: expect.stringContaining(`such as ${remedy}.`) },
    })
  })

  test('can always have the suggested name', async () => {
    const property = fc.asyncProperty(fc.oneof(anyText, fc.string({ size: 'large' })), async (name) => {
      await expect(exportText('matlab', suggestFileName(name, 'matlab'))).resolves.toContain('_model(inputs)')
    })
    await fc.assert(property, { seed: 1 })
  })
})

describe('a workbook', () => {
  const open = async (model) => read(await exportModel(fileOf(model), 'xlsx', 'pump.xlsx'))

  test('shows the example’s predictions before any recalculation', async () => {
    const { Predict } = (await open(file.model)).Sheets
    expect([Predict.H5.v, Predict.I5.v]).toEqual(workExample(file.model).outputs)
  })

  test('keeps every bit in cells, and its formulas short whatever the size', async () => {
    const model = randomModel({ neurons: 2000, activation: 'relu', linear: true })
    const { Predict, Model } = (await open(model)).Sheets
    const formulas = Object.values(Predict).flatMap((cell) => cell.f ?? [])
    expect(formulas.length).toBeGreaterThan(1000)
    expect(formulas.filter((formula) => formula.length > 600 || /\d{6}/.test(formula))).toEqual([])
    const biasRow = utils.sheet_to_json(Model, { header: 1 }).find(([name]) => name === 'Bias')
    expect(biasRow.slice(-2000)).toEqual(model.network.biases)
  })

  test('is refused when it would be wider than a sheet', async () => {
    const inputs = range(8200, (index) => numberInput(`x${index}`, 0, 1))
    await expect(open(randomModel({ inputs, neurons: 1 }))).rejects.toMatchObject({
      failure: { code: 'tooWideForExcel' },
    })
  })
})
