import { expect, test } from 'vitest'
import { hashTable, summariseColumn } from '#main/tables/summarise.ts'
import { days, range, tableOf } from '../../support/columns.ts'

const summaryOf = (name, cells) => summariseColumn(tableOf({ [name]: cells }).columns[0])
const counting = range(50, (row) => row + 1)
const shuffled = counting.map((row) => 1 + ((row * 7) % 50))

test('a summary passes over missing cells', () => {
  expect(summaryOf('x', [6, null, 2, 1])).toMatchObject({
    missing: 1,
    min: 1,
    max: 6,
    mean: 3,
    order: 'descending',
  })
  expect(summaryOf('x', [1e308, 1.5e308]).mean).toBe(1.25e308)
  expect(summaryOf('k', ['a', null, 'b', 'a'])).toMatchObject({ missing: 1, levels: 2, mean: null })
})

test.each([
  ['No.', counting, 'rowNumber'],
  ['序号', counting, 'rowNumber'],
  ['column1', counting, 'rowNumber'],
  ['Id', shuffled, 'identifier'],
  ['station_id', [3, 3, 8, 8], 'identifier'],
  ['specimen', counting.map((row) => `S${row}`), 'identifier'],
  ['day', days(3), 'date'],
  ['日期', [20240131, 20240201], 'date'],
  ['x', [2, null, 2], 'constant'],
  ['x', [null, null], 'empty'],
  ['age', counting, null],
  ['cycle', counting, null],
  ['column1', [1, 2, 3, 4, 5], null],
  ['NO', [12, 40, 12, 33], null],
  ['ID', [12.7, 25.4, 19.05], null],
  ['index', [101.5, 99.2], null],
  ['acid', counting, null],
  ['price', [200105, 315000], null],
  ['price', [200105, 200300.5], null],
  ['flag', ['yes', null, null], null],
])('%s (%#) is left out only for a reason', (name, cells, reason) =>
  expect(summaryOf(name, cells).leftOut).toBe(reason),
)

test('the hash follows the content alone', () => {
  const table = tableOf({ x: [1, null], k: ['a', 'b'] })
  const before = hashTable(table)
  new BigUint64Array(table.columns[0].values.buffer)[1] = 0xfff8000000000000n
  expect(hashTable(table)).toBe(before)
  const others = [
    { x: [1, 0], k: ['a', 'b'] },
    { y: [1, null], k: ['a', 'b'] },
    { x: [1, null], k: ['b', 'a'] },
  ]
  for (const other of others) expect(hashTable(tableOf(other))).not.toBe(before)
})
