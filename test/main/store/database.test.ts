import { expect, test } from 'vitest'
import { openDatabase } from '#main/store/database.ts'
import { testFolder } from '../../support/studio.ts'

const FIRST = `CREATE TABLE notes (text TEXT); INSERT INTO notes VALUES ('kept')`

function read(path, migrations) {
  const db = openDatabase(path, migrations)
  const rows = db.prepare('SELECT * FROM notes').all()
  db.close()
  return rows
}

test('a migration runs once, after a copy of the old format is put aside', () => {
  const path = testFolder().file('test.sqlite')
  const both = [FIRST, 'ALTER TABLE notes ADD stars INTEGER DEFAULT 0']
  read(path, [FIRST])
  expect(read(path, both)).toEqual([{ text: 'kept', stars: 0 }])
  expect(read(path, both)).toEqual([{ text: 'kept', stars: 0 }])
  expect(read(`${path}.format-1`, [FIRST])).toEqual([{ text: 'kept' }])
})

test('a migration that fails changes nothing', () => {
  const path = testFolder().file('test.sqlite')
  read(path, [FIRST])
  expect(() => read(path, [FIRST, 'DELETE FROM notes; DROP TABLE absent'])).toThrow('no such table')
  expect(read(path, [FIRST])).toEqual([{ text: 'kept' }])
})
