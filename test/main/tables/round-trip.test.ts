import * as XLSX from '@e965/xlsx'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { tryReadTable } from '#main/tables/read.ts'
import { hashTable } from '#main/tables/summarise.ts'
import { writeBeside, writeTable } from '#main/tables/write.ts'
import { tableOf } from '../../support/columns.ts'
import { cellsOf, read, readCells } from './support.ts'

const NAMES = ['x', '温度 (℃)', 'a,b', 'say "hi"', 'p;q', '__proto__', 'dry mass', 'Größe', 'y']
const LABELS = ['north', '水泥', 'a, b', '5" pipe', 'x;y', 'two\nlines', 'constructor', 'wet mix']
const FORMULAS = ['=1+1', '+SUM(A1)', '-x', '@home', "'=quoted", '<b>&amp;', '_x000D_']

/** Lists by name. The first two rows are whole, and the first column holds numbers that show the decimal mark. */
function tables(numbers, labels) {
  const days = fc.tuple(fc.integer({ min: 1960, max: 2040 }), fc.nat(11), fc.integer({ min: 13, max: 28 }))
  const kinds = fc.constantFrom(
    numbers,
    numbers,
    fc.constantFrom(...labels),
    days.map((day) => new Date(Date.UTC(...day))),
  )
  const shape = fc.tuple(
    fc.shuffledSubarray(NAMES, { minLength: 2, maxLength: 6 }),
    fc.integer({ min: 0, max: 25 }),
  )
  return shape.chain(([names, more]) => {
    const listOf = (cell, first = cell) =>
      fc
        .tuple(first, cell, fc.array(fc.option(cell, { freq: 8 }), { minLength: more, maxLength: more }))
        .map(([a, b, rest]) => [a, b, ...rest])
    const lists = names.map((_, index) =>
      index === 0 ? listOf(numbers, fc.constant(0.5)) : kinds.chain(listOf),
    )
    return fc
      .tuple(...lists)
      .map((columns) => Object.fromEntries(names.map((name, index) => [name, columns[index]])))
  })
}

const dialects = fc.record({
  delimiter: fc.constantFrom(',', ';', '\t', '|', '  '),
  decimal: fc.constantFrom('.', ','),
  groupsThousands: fc.boolean(),
  lineEnd: fc.constantFrom('\n', '\r\n', '\r'),
  quotesAll: fc.boolean(),
  padding: fc.constantFrom('', ' '),
  missing: fc.constantFrom('NA', 'NaN', '?', '#N/A', ''),
  date: fc.constantFrom('y-m-d', 'y/m/d', 'd.m.y', 'd/m/y', 'm/d/y', 'y年m月d日'),
  title: fc.constantFrom([], ['试验记录'], ['Results of the year', '']),
  hasUnits: fc.boolean(),
  end: fc.constantFrom([], [''], ['', '', '']),
  encoding: fc.constantFrom('utf8', 'utf8', 'utf16le'),
})

function spell(cell, { decimal, groupsThousands, date }) {
  if (cell instanceof Date)
    return date.replace(
      /[ymd]/g,
      (part) => ({ y: cell.getUTCFullYear(), m: cell.getUTCMonth() + 1, d: cell.getUTCDate() })[part],
    )
  if (typeof cell === 'string') return cell
  const [whole, fraction] = String(cell).split('.')
  const grouped = groupsThousands ? whole.replace(/\B(?=(\d{3})+$)/g, decimal === '.' ? ',' : '.') : whole
  return fraction ? grouped + decimal + fraction : grouped
}

function fileOf(lists, dialect) {
  const { delimiter, padding, quotesAll } = dialect
  const isSpaced = delimiter === '  '
  const quote = (text) =>
    quotesAll || text.includes(isSpaced ? ' ' : delimiter) || /["\n]/.test(text)
      ? `"${text.replaceAll('"', '""')}"`
      : text
  const [names, columns] = [Object.keys(lists), Object.values(lists)]
  const rows = columns[0].map((_, row) =>
    columns.map((list, index) => {
      const missing = dialect.missing || (isSpaced || index === 0 ? 'NA' : '')
      return list[row] === null ? missing : spell(list[row], dialect)
    }),
  )
  const units = dialect.hasUnits ? [names.map(() => '(kg)')] : []
  const lines = [names, ...units, ...rows].map((cells) => cells.map(quote).join(delimiter + padding))
  const text = [...dialect.title, ...lines, ...dialect.end].join(dialect.lineEnd)
  return Buffer.from(dialect.encoding === 'utf8' ? text : `\ufeff${text}`, dialect.encoding)
}

test('random tables in random dialects read back', async () => {
  const numbers = fc
    .tuple(fc.integer({ min: -3e7, max: 3e7 }), fc.constantFrom(1, 10, 1000, 1e6))
    .map(([whole, scale]) => whole / scale)
  const oneLine = LABELS.filter((label) => !label.includes('\n'))
  const cases = dialects.chain((dialect) =>
    fc.tuple(tables(numbers, dialect.delimiter === '  ' ? oneLine : LABELS), fc.constant(dialect)),
  )
  const readsBack = fc.asyncProperty(cases, async ([lists, dialect]) => {
    const file = fileOf(lists, dialect)
    expect(await readCells(file), file.toString(dialect.encoding)).toEqual(cellsOf(tableOf(lists)))
  })
  await fc.assert(readsBack, { seed: 3, numRuns: 600, includeErrorInReport: true })
})

test('any jumble of signs gives a whole table or a clear error', async () => {
  const signs = fc.constantFrom(
    ...',,,;\t  \n\n\n\r"#-%|，',
    '1',
    '2.5',
    '1,286',
    'x',
    'NA',
    'Total',
    '01/02/03',
    '2024-01-31',
    '5 kg',
  )
  const options = fc.record(
    {
      headerRow: fc.nat(4),
      delimiter: fc.constantFrom(',', ' '),
      needed: fc.constant(['x']),
      kinds: fc.constantFrom('date', 'category', 'number').map((kind) => [['x', kind]]),
    },
    { requiredKeys: [] },
  )
  const survives = fc.asyncProperty(
    fc.array(signs, { maxLength: 40, size: 'max' }),
    options,
    async (parts, chosen) => {
      const reading = await tryReadTable(Buffer.from(`${parts.join('')}\n`), chosen)
      if (reading.obstacle) return
      const { rows, columns } = reading.table
      expect(new Set(columns.map(({ values, codes }) => (values ?? codes).length))).toEqual(new Set([rows]))
      expect(new Set(columns.map(({ name }) => name)).size).toBe(columns.length)
      expect([...reading.writtenRows()]).toHaveLength(rows)
    },
  )
  await fc.assert(survives, { seed: 6, numRuns: 2000, includeErrorInReport: true })
})

describe.each(['csv', 'xlsx'])('writing %s', (format) => {
  test('gives the same table back', async () => {
    const doubles = fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0)
    const readsBack = fc.asyncProperty(tables(doubles, [...LABELS, ...FORMULAS]), async (lists) => {
      const table = tableOf(lists)
      const again = (await read(await writeTable(table, format))).table
      expect(cellsOf(again)).toEqual(cellsOf(table))
      expect(hashTable(again)).toBe(hashTable(table))
    })
    await fc.assert(readsBack, { seed: 4, numRuns: 100, includeErrorInReport: true })
  })

  test('makes no formula of a text', async () => {
    const bytes = await writeTable(tableOf({ '=A1': FORMULAS, y: FORMULAS.map(() => -1) }), format)
    const cells = XLSX.read(bytes, { type: 'buffer', dense: true }).Sheets.Sheet1['!data'].flat()
    expect(
      cells.filter((cell) => cell.f || (format === 'csv' && cell.t === 's' && /^[=+\-@]/.test(cell.v))),
    ).toEqual([])
  })

  test("keeps a file's own cells beside new columns", async () => {
    const reading = await read('Title\nno;x;day\n007;1,5;31.01.2024\n\n8;broken;01.02.2024\n9;2;\n')
    const bytes = await writeBeside(reading, tableOf({ p: [0.25, 0.5, 1] }).columns, format)
    const rows = XLSX.utils.sheet_to_json(XLSX.read(bytes, { type: 'buffer', raw: true }).Sheets.Sheet1, {
      header: 1,
    })
    expect(rows[1]).toEqual(
      format === 'csv' ? ['007', '1.5', '31.01.2024', '0.25'] : ['007', 1.5, expect.anything(), 0.25],
    )
    expect(rows[2][1]).toBe('broken')
  })
})

test('CSV starts with the mark that tells Excel its encoding', async () => {
  expect(Buffer.from(await writeTable(tableOf({ 温度: [1] }), 'csv')).toString()).toBe('\ufeff温度\r\n1\r\n')
})

test('more rows than Excel holds are refused', async () => {
  const table = { rows: 2 ** 20, columns: [{ name: 'x', kind: 'number', values: new Float64Array(2 ** 20) }] }
  await expect(writeTable(table, 'xlsx')).rejects.toThrow(/1,048,575 rows.*CSV/)
})
