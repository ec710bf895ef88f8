import { deflateRawSync, crc32 } from 'node:zlib'
import * as XLSX from '@e965/xlsx'
import { describe, expect, test } from 'vitest'
import { readTable } from '#main/tables/read.ts'
import { unzip } from '#main/tables/zip.ts'
import { LIMITS } from '#shared/reading.ts'
import { range } from '../../support/columns.ts'
import { cellsOf, codesOf, fixture, obstacleOf, read, readCells, refusalOf } from './support.ts'

/** A zip archive whose entries may lie about their size. */
function zip(parts, declaredSize = (content) => content.length) {
  const [bodies, directory] = [[], []]
  let offset = 0
  for (const [name, content] of parts) {
    const packed = deflateRawSync(content)
    const entry = Buffer.from('PK\x01\x02'.padEnd(46, '\0') + name)
    entry.writeUInt16LE(8, 10)
    entry.writeUInt32LE(crc32(content), 16)
    entry.writeUInt32LE(packed.length, 20)
    entry.writeUInt32LE(declaredSize(content), 24)
    entry.writeUInt16LE(name.length, 28)
    entry.writeUInt32LE(offset, 42)
    directory.push(entry)
    bodies.push(Buffer.from('PK\x03\x04'.padEnd(30, '\0')), packed)
    offset += 30 + packed.length
  }
  const end = Buffer.from('PK\x05\x06'.padEnd(22, '\0'))
  end.writeUInt32LE(offset, 16)
  return Buffer.concat([...bodies, ...directory, end])
}

function edited(part, edit) {
  const parts = unzip(fixture('mac-dates.xlsx'), /./)
  return zip(parts.set(part, Buffer.from(edit(parts.get(part).toString()))))
}
const SHEET = 'xl/worksheets/sheet1.xml'

describe('encodings', () => {
  const text = '温度,强度\n1,2\n'
  test.each([
    ['utf-16le', Buffer.from(`\ufeff${text}`, 'utf16le'), '温度'],
    ['utf-16be', Buffer.from(`\ufeff${text}`, 'utf16le').swap16(), '温度'],
    ['gb18030', Buffer.from('cec2b6c82cc7bfb6c80a312c320a', 'hex'), '温度'],
    ['utf-8', Buffer.from('BMI,y\n1,2\n'), 'BMI'],
    ['gb18030', Buffer.from('424d492cc4eac1e42cc7bfb6c80a312c322c330a', 'hex'), 'BMI'],
    ['windows-1252', Buffer.from('Prix \x80 \xe0 20 \xb0C,D\xe9bit\n1,2\n', 'latin1'), 'Prix € à 20 °C'],
  ])('%s', async (encoding, bytes, name) => {
    const { table, decisions, notices } = await read(bytes)
    expect([decisions.encoding, table.columns[0].name, table.rows]).toEqual([encoding, name, 1])
    expect(notices.map(({ en }) => en)).toEqual(
      encoding.startsWith('utf') ? [] : [expect.stringContaining(encoding)],
    )
  })

  test('can be named, and a wrong one is refused', async () => {
    const bytes = Buffer.from('c7a62cd0bf0a312c320a', 'hex')
    expect(await readCells(bytes, { encoding: 'GBK' })).toEqual({ 铅: [1], 锌: [2] })
    expect(await refusalOf(Buffer.from('\xe9,b\n1,2', 'latin1'), { encoding: 'utf-8' })).toBe('wrongEncoding')
    expect(await refusalOf(bytes, { encoding: 'chinese-simple' })).toBe('unknownEncoding')
  })
})

describe('workbooks', () => {
  test.each(['xlsx', 'xls'])('a report with notes, merged cells, units and totals, as %s', async (format) => {
    const reading = await read(fixture(`report.${format}`), { kinds: [['批次', 'category']] })
    expect(cellsOf(reading.table)).toEqual({
      日期: range(6, (row) => `2024-01-0${row + 1}`),
      组: ['A', 'A', 'A', 'B', 'B', 'B'],
      水泥: [300, 310, 320, 330, 340, 350],
      掺量: [0, 0.05, 0.1, 0.15, 0.2, 0.25],
      强度: [37.5, 38.5, null, 40.5, 41.5, 42.5],
      批次: ['01', '02', '01', '02', '01', '02'],
    })
    expect(reading.decisions).toMatchObject({
      format,
      sheet: '数据',
      sheets: ['说明', '数据', 'Second', 'Empty'],
    })
    expect(codesOf(reading)).toEqual(['sheetTaken', 'linesAbove', 'subheadings', 'totalsRows', 'noteRows'])
  })

  test('a sheet is chosen by name or position, and a wrong choice still lists the sheets', async () => {
    for (const sheet of ['Second', 'second', '3'])
      expect(await readCells(fixture('report.xlsx'), { sheet })).toEqual({ x: [1, 2], y: [2.5, 4.5] })
    expect(await refusalOf(fixture('report.xlsx'), { sheet: 'constructor' })).toBe('noSuchSheet')
    const { message, decisions } = await obstacleOf(fixture('report.xlsx'), { sheet: 'Empty' })
    expect([message.code, decisions.sheets.length]).toEqual(['emptyFile', 4])
  })

  test('dates of the 1904 system keep their wall-clock time', async () => {
    expect(await readCells(fixture('mac-dates.xlsx'))).toEqual({
      when: ['2024-03-10T02:30:00', '2024-11-03T01:30:59'],
      clock: ['1970-01-01T08:15:00', '1970-01-01T23:00:00'],
      ok: ['TRUE', 'FALSE'],
      y: [1.5, 2.5],
    })
  })

  test.each([31, 57, 58])("Chinese Excel's built-in format %i is a date", async (format) => {
    const bytes = edited('xl/styles.xml', (xml) =>
      xml.replace('<xf numFmtId="164"', `<xf numFmtId="${format}"`),
    )
    expect((await read(bytes)).table.columns[0].kind).toBe('date')
  })

  test.each(['A1:XFD1048576', 'A1'])('a declared range of %s changes nothing', async (declared) => {
    const bytes = edited(SHEET, (xml) => xml.replace('A1:D3', declared))
    expect((await readCells(bytes)).y).toEqual([1.5, 2.5])
  })

  test('a formula that was never calculated is pointed at', async () => {
    const { notices } = await read(edited(SHEET, (xml) => xml.replace('<v>2.5</v>', '<f>D2+1</f><v></v>')))
    expect(notices[0].en).toContain('"#UNCALCULATED!" on line 3')
  })
})

describe('refusals', () => {
  const lockedXlsx = () => {
    const container = XLSX.CFB.utils.cfb_new()
    for (const name of ['EncryptionInfo', 'EncryptedPackage'])
      XLSX.CFB.utils.cfb_add(container, name, Buffer.alloc(64))
    return XLSX.CFB.write(container, { type: 'buffer' })
  }
  const lockedXls = () => {
    const container = XLSX.CFB.read(fixture('report.xls'), { type: 'buffer' })
    const stream = XLSX.CFB.find(container, 'Workbook')
    const filePass = Buffer.from('2f000600000012345678', 'hex')
    const records = Buffer.from(stream.content)
    XLSX.CFB.utils.cfb_add(
      container,
      'Workbook',
      Buffer.concat([records.subarray(0, 20), filePass, records.subarray(20)]),
    )
    return XLSX.CFB.write(container, { type: 'buffer' })
  }
  test.each([
    ['emptyFile', () => ''],
    ['emptyFile', () => '\ufeff \n\n'],
    ['noRows', () => 'a,b\n'],
    ['binaryFile', () => Buffer.from(range(3000, (index) => (index * index * 31) % 256))],
    ['binaryFile', () => Buffer.alloc(1000)],
    ['binaryFile', () => `a,b\n${'1,2\n'.repeat(20_000)}${'\0'.repeat(100)}`],
    ['jsonFile', () => '[{"a": 1, "b": 2}]'],
    ['octaveText', () => '# Created by Octave 7\n# name: x\n# type: matrix\n 1 2\n'],
    ['archive', () => zip([['data.csv', Buffer.from('a\n1')]])],
    ['passwordProtected', () => lockedXlsx()],
    ['passwordProtected', lockedXls],
    ['damagedWorkbook', () => fixture('report.xlsx').subarray(0, -200)],
    ['damagedWorkbook', () => fixture('report.xls').subarray(0, 5000)],

    ['damagedWorkbook', () => zip([['xl/workbook.xml', Buffer.alloc(5e6)]], () => 100)],
    ['workbookTooLarge', () => zip([['xl/workbook.xml', Buffer.alloc(10)]], () => 4e9)],
    ['tooManyColumns', () => edited(SHEET, (xml) => xml.replace('r="D3"', 'r="XFD3"'))],
    ['tooManyColumns', () => `${'1,'.repeat(LIMITS.columns)}1\n`],
    ['tooManyRows', () => '1\n'.repeat(LIMITS.rows + 1)],
    ['tooManyCells', () => `${range(LIMITS.columns, (index) => `x${index}`)}\n${'1,2,3\n'.repeat(10_001)}`],
    ['lineTooLong', () => '1.5 '.repeat(600_000)],
  ])('%s (%#)', async (code, content) => expect(await refusalOf(content())).toBe(code))
})

test('progress only rises, and ends at 1', async () => {
  const fractions = []
  await readTable(Buffer.from(`k,y\n${'a,1\nb,1\n01,2\n'.repeat(30_000)}`), {}, (fraction) =>
    fractions.push(fraction),
  )
  expect(fractions.length).toBeGreaterThan(3)
  expect(fractions).toEqual([...new Set(fractions)].sort((a, b) => a - b))
  expect(fractions.at(-1)).toBe(1)
})
