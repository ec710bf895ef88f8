import fc from 'fast-check'
import { expect, test } from 'vitest'
import { flagRows } from '#main/engine/flags.ts'
import { describeFlags } from '#shared/locales/prediction.ts'
import { range, tableOf } from '../../support/columns.ts'

const number = (name) => ({ kind: 'number', name, min: -1, max: 1 })

test('each row names exactly the inputs that raised each flag', () => {
  const inputs = [number('a'), number('__proto__'), { kind: 'category', name: 'c', levels: ['x', 'y'] }]
  const cell = fc.constantFrom(-2, -1, 0, 1, 1.001, null)
  const rows = fc.array(fc.tuple(cell, cell, fc.constantFrom('x', 'y', 'z', null)), { minLength: 1 })
  const property = fc.property(rows, (all) => {
    const table = tableOf(Object.fromEntries(inputs.map(({ name }, i) => [name, all.map((row) => row[i])])))
    const { codes, distinct, counts } = flagRows(inputs, table)
    const expected = all.map((row) => {
      const where = (passes) => inputs.filter((_, i) => passes(row[i])).map(({ name }) => name)
      return {
        outside: where((value) => Math.abs(value) > 1),
        missing: where((value) => value === null),
        unseen: where((value) => value === 'z'),
      }
    })
    expect(Array.from(codes, (code) => distinct[code] ?? { outside: [], missing: [], unseen: [] })).toEqual(
      expected,
    )
    expect(counts.missing).toBe(all.filter((row) => row.includes(null)).length)
    expect(counts.any).toBe(expected.filter((flags) => Object.values(flags).flat().length > 0).length)
  })
  fc.assert(property, { seed: 1 })
})

test('a row that is outside in 500 inputs names the first five', () => {
  const inputs = range(500, (i) => number(`w${i}`))
  const { codes, distinct } = flagRows(
    inputs,
    tableOf(Object.fromEntries(inputs.map(({ name }) => [name, [9]]))),
  )
  expect(describeFlags(distinct[codes[0]], 'en')).toBe('outside the training range: w0, w1, w2, w3, w4…')
})

test('an end of the range that was rounded to 15 digits is inside it', () => {
  const table = tableOf({ a: [Number((2 / 3).toPrecision(15))] })
  expect(flagRows([{ ...number('a'), max: 2 / 3 }], table).counts.any).toBe(0)
})
