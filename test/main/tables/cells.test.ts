import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { numberIn } from '#main/tables/numbers.ts'
import { range } from '../../support/columns.ts'
import { cellsOf, codesOf, obstacleOf, read, readCells } from './support.ts'

const file = (cells, name = 'v') => `n\t${name}\n${cells.map((cell) => `1\t${cell}`).join('\n')}\n`
const column = async (cells, options = {}) => (await readCells(file(cells), options)).v

describe('numbers', () => {
  test.each([
    [
      ['1,234.5', '12,000', '950'],
      [1234.5, 12000, 950],
    ],
    [
      ['1.234,5', '12.000', '950'],
      [1234.5, 12000, 950],
    ],
    [
      ['1,234,567', '1,286'],
      [1234567, 1286],
    ],
    [
      ['0,286', '1,286'],
      [0.286, 1.286],
    ],
    [
      ['1.286', '2.500'],
      [1.286, 2.5],
    ],
    [
      ['1 234,5', '1\u202f000', "2'000"],
      [1234.5, 1000, 2000],
    ],
    [
      ['12.3%', '0.7 %', '１００％'],
      [0.123, 0.007, 1],
    ],
    [
      ['12%', '15', '14'],
      [12, 15, 14],
    ],
    [
      ['$1,200.50', '-$3', '($4.00)'],
      [1200.5, -3, -4],
    ],
    [
      ['25℃', '-3.5 °C'],
      [25, -3.5],
    ],
    [
      ['−1', '+2', '3-', '．５', '－１２。５', '3504.'],
      [-1, 2, -3, 0.5, -12.5, 3504],
    ],
    [
      ['1e3', '1.5D+02', '2.5×10^-3', '-1E-2'],
      [1000, 150, 0.0025, -0.01],
    ],
    [
      ['3.5万', '1,200.5万', '2亿', '800'],
      [35_000, 12_005_000, 2e8, 800],
    ],
    [
      ['2019年', '2020年'],
      [2019, 2020],
    ],
    [
      ['2.5×10⁻³', "'7'", '-1.#IND', '-nan(ind)'],
      [0.0025, 7, null, null],
    ],
    [
      ['1,5E+03', '2,5'],
      [1500, 2.5],
    ],
    [
      ['1', 'NA', 'NaN', '?', '#N/A', 'n/a', '-', '—', 'null', '缺失', ''],
      [1, ...range(10, () => null)],
    ],
  ])('%j', async (cells, values) => expect(await column(cells)).toEqual(values))

  test('every double is read to the bit, in either notation', () => {
    const doubles = fc.double({ noNaN: true, noDefaultInfinity: true })
    const spellings = fc.oneof(
      doubles.map(String),
      doubles.map((value) => value.toExponential()),
      fc.tuple(fc.integer(), fc.nat(12)).map(([whole, decimals]) => (whole / 977).toFixed(decimals)),
    )
    fc.assert(
      fc.property(spellings, (text) => Object.is(numberIn(text), Number(text))),
      { seed: 1, numRuns: 5000 },
    )
  })

  test.each(['0x1F', '1_000', '1.2.3', '10²', '1e', '12,34,5', '3-5', '1/2', '.', '1e999'])(
    '%s is none',
    (text) => {
      expect(numberIn(text)).toBeNaN()
    },
  )

  test('a percent sign is only a unit where the name says so', async () => {
    expect((await readCells(file(['12.5%'], 'RH (%)')))['RH (%)']).toEqual([12.5])
  })

  test('1,286 alone is a question, whose answers settle it', async () => {
    const text = file(['950', '1,286'])
    const { message, answers, decisions } = await obstacleOf(text)
    expect(message.en).toMatch(/Line 3, column "v": is 1,286 .*--decimal/)
    expect(decisions).toMatchObject({ delimiter: '\t', headerRow: 1 })
    const readings = await Promise.all(answers.map(({ options }) => readCells(text, options)))
    expect(readings.map(({ v }) => v[1])).toEqual([1286, 1.286])
    expect((await obstacleOf('a;b\n1.286;2\n')).message.code).toBe('ambiguousNumber')
  })

  test('another column, or the very last row, can show the decimal mark', async () => {
    expect((await readCells('a\tb\n1,286\t0.5\n')).a).toEqual([1286])
    expect((await readCells('a;b\n1.286;0,5\n')).a).toEqual([1286])
    expect((await column([...range(30_000, () => '1.286'), '1.000.000']))[0]).toBe(1286)
  })

  test('one column of decimal commas is not two columns', async () => {
    expect(await readCells('v\n1,5\n2,25\n')).toEqual({ v: [1.5, 2.25] })
  })

  test.each([['about 5'], ['<0.01'], ['#DIV/0!'], ['inf'], ['500 g']])(
    '%s among numbers is pointed at',
    async (stray) => {
      const reading = await read(file(['1', '2', stray, '4']))
      expect(cellsOf(reading.table).v).toEqual([1, 2, null, 4])
      expect(reading.notices[0].en).toContain(`"${stray}" on line 4`)
    },
  )

  test('measurements stay numbers among many words, and a short list of codes does not', async () => {
    expect(await column(['ND', 'ND', 'ND', '0.5', '0.7'])).toEqual([null, null, null, 0.5, 0.7])
    const reading = await read(file(['2', '3', '5more', '4', '5more']))
    expect([cellsOf(reading.table).v[0], codesOf(reading)]).toEqual(['2', ['mixedColumn']])
  })
})

test.each([
  ['2024Q2', '2024-04-01'],
  ['2024年第三季度', '2024-07-01'],
  ['2024M02', '2024-02-01'],
  ['20240131T140509', '2024-01-31T14:05:09'],
  ['20240131:1405', '2024-01-31T14:05:00'],
  ['2024-01-31 14', '2024-01-31T14:00:00'],
  ['2024/1/31 4:5:9', '2024-01-31T04:05:09'],
  ['2024-01-31 14:05:09:250', '2024-01-31T14:05:09.250Z'],
  ['Fri Jan  5 14:05:09 2024', '2024-01-05T14:05:09'],
  ['31JAN2024:14:05:09', '2024-01-31T14:05:09'],
])('a logger or a statistics office writes %s', async (text, date) =>
  expect(await column([text])).toEqual([date]),
)

describe('labels', () => {
  test('keep their spelling', async () => {
    expect(await column(['01', '1.50', 'A', 'B', 'None', 'NA', 'Ａ'])).toEqual([
      '01',
      '1.50',
      'A',
      'B',
      'None',
      null,
      'A',
    ])
    expect(await column(['01', '1'], { kinds: [['v', 'category']] })).toEqual(['01', '1'])
    expect((await readCells(file(['007', '120'], 'sample_id'))).sample_id).toEqual(['007', '120'])
  })

  test('are not taken for times or dates', async () => {
    expect(await column(['1:2', '1:3'])).toEqual(['1:2', '1:3'])
    expect(await column(['40-40-20', '50-35-45'])).toEqual(['40-40-20', '50-35-45'])
  })

  test('that differ only in case are noticed', async () => {
    expect(codesOf(await read(file(['east', 'East.', 'west'])))).toEqual(['lookalikeLabels'])
  })

  test('that hardly repeat are text', async () => {
    const kindOf = async (cells) => (await read(file(cells))).table.columns[1].kind
    expect(await kindOf(range(40, (row) => `car ${row}`))).toBe('text')
    expect(await kindOf(range(400, (row) => `site ${row % 40}`))).toBe('category')
  })
})

describe('dates', () => {
  test.each([
    '2024-01-31',
    '2024/1/31',
    '2024.01.31',
    '31.01.2024',
    '31/01/2024',
    '1/31/2024',
    '1/31/24',
    '31 Jan 2024',
    '31-Jan-24',
    'January 31st, 2024',
    'Wed, 31 Jan 2024',
    '31JAN2024',
    '2024年1月31日',
    '２０２４年１月３１日 星期三',
  ])('%s', async (text) => expect(await column([text])).toEqual(['2024-01-31']))

  test.each([
    '2024-01-31 14:05',
    '2024-01-31T14:05:00.000Z',
    '2024-01-31T14:05:00+08:00',
    '1/31/2024 2:05 PM',
    '20240131 14:05',
    '2024年1月31日14时05分',
    '2024/1/31 下午2:05:00',
    '31-Jan-2024 14:05:00',
  ])('%s', async (text) => expect(await column([text])).toEqual(['2024-01-31T14:05:00']))

  test('months, times of day and impossible days', async () => {
    expect(await column(['2024-02', '2024年3月', 'Apr 2024'])).toEqual([
      '2024-02-01',
      '2024-03-01',
      '2024-04-01',
    ])
    expect(await column(['18.00.00', '9.30.00'])).toEqual(['1970-01-01T18:00:00', '1970-01-01T09:30:00'])
    expect(await column(['2023-02-28', '2023-02-29', '2023-03-01'])).toEqual([
      '2023-02-28',
      null,
      '2023-03-01',
    ])
  })

  test('numbers become dates under a telling name, or on request', async () => {
    expect((await readCells(file(['45322'], 'Date'))).Date).toEqual(['2024-01-31'])
    expect(await column(['20240131'], { kinds: [['v', 'date']] })).toEqual(['2024-01-31'])
  })

  test('01/02/2024 is a question, unless other rows settle it', async () => {
    const text = file(['01/02/2024', '03/02/2024'])
    const { message, answers } = await obstacleOf(text)
    expect(message.en).toMatch(/Line 2.*01\/02\/2024.*--date-order dmy for 2024-02-01/)
    expect((await readCells(text, answers[1].options)).v).toEqual(['2024-01-02', '2024-03-02'])
    expect((await column(['01/02/2024', '13/02/2024']))[0]).toBe('2024-02-01')
    expect((await column(range(9, (row) => `${1 + (row % 3)}/${1 + Math.floor(row / 3)}/2024`)))[1]).toBe(
      '2024-01-02',
    )
  })

  test('a column that is not needed raises nothing', async () => {
    const reading = await read('d\tq\tw\tx\n01/02/2024\t1,286\t1\t5\n01/03/2024\t2\toops\t6\n', {
      needed: ['x'],
    })
    expect([cellsOf(reading.table).x, reading.notices]).toEqual([[5, 6], []])
  })
})

describe('codes for missing', () => {
  const readings = range(40, (row) => 10 + ((row * 7) % 23))
  const suspected = async (cells) =>
    (await read(file(cells))).suspectedCodes.map(({ value, cells }) => [value, cells])

  test('are suspected, and missing once named', async () => {
    expect(await suspected([...readings, -200, -200])).toEqual([[-200, 2]])
    expect(await suspected([...readings, 9999])).toEqual([[9999, 1]])
    const confirmed = await read(file([...readings, '-200.0', 'broken']), { missing: ['-200', 'broken'] })
    expect([cellsOf(confirmed.table).v.slice(-2), confirmed.notices]).toEqual([[null, null], []])
  })

  test('are not seen in settings, zeros of a mix or a single outlier', async () => {
    expect(await suspected([3, 7, 28, 365, 365, 3, 7])).toEqual([])
    expect(await suspected([...readings, 0, 0, 0])).toEqual([])
    expect(await suspected([...readings, 500])).toEqual([])
  })
})
