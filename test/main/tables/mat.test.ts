import { deflateSync } from 'node:zlib'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { range } from '../../support/columns.ts'
import { matOf } from '../../support/mat-file.ts'
import { cellsOf, codesOf, fixture, obstacleOf, read, readCells, refusalOf } from './support.ts'

const X = range(3, (column) => range(6, (row) => (3 * row + column + 1) / 4))
const Y = range(6, (row) => X[0][row] + X[1][row] + X[2][row])

test.each([
  ['octave.mat', 'strength'],
  ['split.mat', 'T_train'],
  ['hdf5.mat', 'data.Y'],
])('%s is joined by its common length', async (name, output) => {
  const { table, outputs, hasHeader } = await read(fixture(name))
  expect([Object.values(cellsOf(table)), outputs, hasHeader]).toEqual([[...X, Y], [output], false])
})

test('ready-made test variables come under the same names', async () => {
  const { table, testTable, decisions } = await read(fixture('split.mat'))
  expect(Object.entries(cellsOf(testTable))).toEqual(
    Object.entries(cellsOf(table)).map(([name, cells]) => [name, cells.slice(0, 2)]),
  )
  expect(decisions.testVariables).toEqual(['P_test', 'T_test'])
})

test('big-endian files read alike', async () => {
  expect(await readCells(matOf({ x: [3, 1] }, 'BE'))).toEqual({ x: [1, 2, 3] })
})

describe('variables', () => {
  test.each([
    [{ data: [9, 3] }, ['data'], 9, 0],
    [{ data: [3, 9] }, ['data'], 9, 0],
    [{ fat: [9, 1], spectra: [9, 40], n: [1, 1] }, ['spectra', 'fat'], 9, 1],
    [{ y: [9, 2], x: [9, 1] }, ['x', 'y'], 9, 2],
    [{ x: [1, 9], y: [9, 1], z: [9, 1] }, ['x', 'y', 'z'], 9, 1],
    [{ T: [2, 9], P: [2, 9] }, ['P', 'T'], 9, 2],
    [{ in: [9, 2], out: [9, 2], gridA: [5, 3], gridB: [5, 3] }, ['in', 'out'], 9, 2],
    [{ X: [4, 4], y: [1, 4] }, ['X', 'y'], 4, 1],
    [{ X: [9, 2], Xtrain: [6, 2], Xtest: [3, 2], ytrain: [6, 1], ytest: [3, 1] }, ['Xtrain', 'ytrain'], 6, 1],
    [{ train: [5, 20], test: [3, 20] }, ['train'], 5, 0],
    [{ X_train: [6, 2], y_train: [6, 1], X_test: [3, 2] }, ['X_train', 'y_train'], 6, 1],
  ])('%j', async (shapes, variables, rows, outputCount) => {
    const { decisions, table, outputs } = await read(matOf(shapes))
    expect([decisions.variables, table.rows, outputs.length]).toEqual([variables, rows, outputCount])
  })

  test('the side that holds the samples is noticed, and can be named', async () => {
    expect(codesOf(await read(matOf({ data: [3, 9] })))).toEqual(['samplesInColumns'])
    expect((await read(matOf({ data: [3, 9] }), { samplesIn: 'rows' })).table.rows).toBe(3)
  })

  test('a row vector is one sample when several columns are needed', async () => {
    expect((await read(matOf({ x: [1, 3] }), { needed: ['x_1', 'x_2', 'x_3'] })).table.rows).toBe(1)
  })

  test('a real choice is left to the user', async () => {
    const bytes = fixture('workspace.mat')
    const { message, decisions, answers } = await obstacleOf(bytes)
    expect(message.en).toMatch(/a \(6×3\).*--variable/)
    expect(decisions.allVariables.map(({ name }) => name)).toEqual(['a', 'b', 'c', 'grid', 'n', 's.inner.v'])
    expect((await read(bytes, answers[0].options)).table.rows).toBe(6)
    expect(Object.values(await readCells(bytes, { variables: ['c', 'a'] }))).toEqual([
      ...X,
      Y.map(Math.floor),
    ])
    expect(await readCells(bytes, { variables: ['s.inner.v'], missing: ['-9'] })).toEqual({
      's.inner.v': [1, null, null, null, 5, 6],
    })
    expect((await readCells(bytes, { variables: ['c'], kinds: [['c', 'category']] })).c[0]).toBe('1')
  })

  test.each([
    ['noSuchVariable', ['nothing']],
    ['noCommonLength', ['a', 'grid']],
    ...['title', 'cells', 'cube', 'wave', 'thin'].map((name) => ['noVariables', [name]]),
  ])('%s for %j', async (code, variables) =>
    expect(await refusalOf(fixture('workspace.mat'), { variables })).toBe(code),
  )
})

describe('damage', () => {
  test('a small file that claims to be vast is refused before it is unpacked', async () => {
    const packed = deflateSync(Buffer.from(Uint32Array.of(14, 4e9).buffer))
    expect(
      await refusalOf(
        Buffer.concat([matOf({}), Buffer.from(Uint32Array.of(15, packed.length).buffer), packed]),
      ),
    ).toBe('unpacksTooLarge')
    expect(await refusalOf(fixture('hdf5-vast.mat'))).toBe('tooManyCells')
  })

  test.each(['split.mat', 'octave.mat', 'hdf5.mat'])('%s cut short is refused', async (name) => {
    for (const length of [60, 140, -9])
      expect(await refusalOf(fixture(name).subarray(0, length))).toBe('damagedMat')
  })

  test.each([
    ['split.mat', 1500],
    ['workspace.mat', 500],
    ['hdf5.mat', 300],
  ])('mutations of %s give a table or a clear error', async (name, numRuns) => {
    const original = fixture(name)
    const byte = fc.oneof(fc.nat(255), fc.constantFrom(0, 1, 127, 255))
    const changes = fc.array(fc.tuple(fc.integer({ min: 120, max: original.length - 1 }), byte), {
      minLength: 1,
      maxLength: 8,
    })
    const outcomes = new Set()
    const survives = fc.asyncProperty(fc.noBias(changes), async (list) => {
      const bytes = Buffer.from(original)
      for (const [at, value] of list) bytes[at] = value
      outcomes.add(await refusalOf(bytes))
    })
    await fc.assert(survives, { seed: 5, numRuns })
    expect(outcomes).toContain('damagedMat')
    expect(await refusalOf(original)).not.toBe('damagedMat')
  })
})
