import { describe, expect, test } from 'vitest'
import { range } from '../../support/columns.ts'
import { cellsOf, codesOf, obstacleOf, read, readCells, refusalOf } from './support.ts'

const CLEAN = { a: [1.5, 4, 7], b: [20, 5, 8.25], c: [3, 60, 9] }
const BODY = '1.5,20,3\n4,5,60\n7,8.25,9\n'
const CSV = `a,b,c\n${BODY}`

describe('a file as people save it gives the clean table', () => {
  test.each([
    ['commas', CSV, []],
    ['semicolons and decimal commas', 'a;b;c\n1,5;20;3\n4;5;60\n7;8,25;9', []],
    ['pasted cells', CSV.replaceAll(',', '\t').replaceAll('\n', '\r\n'), []],
    ['runs of spaces', '  a   b  c\n 1.5 20\t3\n 4    5  60  \n 7 8.25 9\n', []],
    ['spaces and decimal commas', 'a b c\n1,5 20 3\n4 5 60\n7 8,25 9\n', []],
    ['full-width commas', CSV.replaceAll(',', '，'), []],
    ['a few full-width commas', 'a，b，c\n1.5,20,3\n4,5，60\n7,8.25,9\n', []],
    ['old Mac line ends', CSV.replaceAll('\n', '\r'), []],
    ['doubled carriage returns', CSV.replaceAll('\n', '\r\r\n'), []],
    ['a byte-order mark and Ctrl-Z', `\ufeff${CSV}\x1a`, []],
    ['padded and quoted cells', 'a , "b", c\n 1.5 , "20" ,3\n4,\u00a05,60\n7,8.25,\u30009\n', []],
    [
      'blank rows and columns around',
      ',,,,,\n,a,b,,c,\n,,,,,\n,1.5,20,,3,\n,4,5,,60,\n,7,8.25,,9,\n,,,,,\n\n',
      [],
    ],
    ['a delimiter after each row', 'a,b,c\n1.5,20,3,\n4,5,60,\n7,8.25,9,\n', []],
    ['a blank row between', 'a,b,c\n1.5,20,3\n \n4,5,60\n7,8.25,9\n', ['blankRows']],
    ['aligning tabs', 'a\t\tb\t\tc\n1.5\t20\t\t3\n4\t\t5\t60\n7\t\t8.25\t\t9\n', []],
    ['full-width spaces', CSV.replaceAll(',', '\u3000'), []],
    ['invisible marks', CSV.replaceAll(',', '\u200b,\u200e'), []],
    ['a total above the rows', `a,b,c\n合计,33.25,72\n${BODY}`, ['totalsRows']],
    ['statistics below', `${CSV}Mean value,11,24\nSD,6,25\nCV (%),58,106\n`, ['totalsRows']],
    ['settings as wide as the table', `Logger,,\nSamples,3,3\nStep,0.1,0.1\n${CSV}`, ['linesAbove']],
    ['a title', `Results, first series\n\n${CSV}`, ['linesAbove']],
    ['a padded title', `Results,,\n${CSV}`, ['linesAbove']],

    ['export details', `Operator,Li\nRate,50\nDate,2024-01-31\n${CSV}`, ['linesAbove']],
    ['details that are numbers', `Gain,1,2\nOffset,0,0\n\n${CSV}`, ['linesAbove']],
    ['a line for Excel', `sep=;\n${CSV.replaceAll(',', ';')}`, ['linesAbove']],
    ['group names', `Inputs,,Output\n${CSV}`, ['linesAbove']],
    ['units', `a,b,c\nkg,-,(MPa)\n${BODY}`, ['subheadings']],
    ['units for some', `a,b,c\n,furlong,\n${BODY}`, ['subheadings']],
    ['dashes for units', `a,b,c\n-,-,-\n${BODY}`, ['subheadings']],
    ['a second header and units', `a,b,c\n甲,乙,丙\nm,s,kg\n${BODY}`, ['subheadings']],
    ["NumPy's header", `# a b c\n${BODY.replaceAll(',', ' ')}`, []],
    ["NumPy's header with commas", `# ${CSV}`, []],
    [
      'a Markdown table',
      '| a | b | c |\n|---|---|--:|\n| 1.5 | 20 | 3 |\n| 4 | 5 | 60 |\n| 7 | 8.25 | 9 |',
      ['subheadings'],
    ],
    ['a code fence', `\`\`\`csv\n${CSV}\`\`\``, ['linesAbove', 'noteRows']],
    ['a comment between', 'a,b,c\n1.5,20,3\n# pump changed, 12\n4,5,60\n7,8.25,9\n', ['noteRows']],
    ['joined files', 'a,b,c\n1.5,20,3\n\ufeffa,b,c\n4,5,60\n7,8.25,9\n', ['repeatedHeader']],
    [
      'totals and a source',
      `${CSV}合计,33.25,72\nMean,11,24\n\nFrom our own tests,,`,
      ['totalsRows', 'noteRows'],
    ],
    [
      'a web page',
      `<html><table>${CSV.replace(/.+/g, (line) => `<tr><td>${line.replaceAll(',', '</td><td>')}</td></tr>`)}</table></html>`,
      [],
    ],
  ])('%s', async (_, text, notices) => {
    const reading = await read(text)
    expect(cellsOf(reading.table)).toEqual(CLEAN)
    expect(codesOf(reading)).toEqual(notices)
  })
})

describe('the header', () => {
  test.each([
    ['none', BODY, ['column1', 'column2', 'column3'], 3],
    ['none, under a title', `My data\n${BODY}`, ['column1', 'column2', 'column3'], 3],
    ['none, with labels', 'M,1,2\nF,3,5\nM,4,4\n', ['column1', 'column2', 'column3'], 3],
    ['none, with a gap in the first row', '1,?,3\n4,5,6.5\n7,2,1\n', ['column1', 'column2', 'column3'], 3],
    ['none, and counting', '1,2,3\n4,5,9\n7,8,15\n2,2,4\n', ['column1', 'column2', 'column3'], 4],
    ['none, and one row with a gap', '1.5,,3', ['column1', 'column2', 'column3'], 1],
    ['one row', 'x,kind\n1,a', ['x', 'kind'], 1],
    ['one column', 'Series A\nload\n1\n2\n', ['load'], 2],
    ['one column with units', 'load\n(kW)\n1\n2\n', ['load'], 2],
    ['two columns under details', 'Device,X1\nUser,Li\nt,v\n0,1\n1,4\n', ['t', 'v'], 2],
    ['labels under details', 'Rate,50\n\nname,v\na,1\nb,4\n', ['name', 'v'], 2],
    ['repeated and empty names', `x,x,,x_2\n1,2,3,4\n`, ['x', 'x_3', 'column3', 'x_2'], 1],
    ['names under repeated groups', `力,力,强度\nF1,F2,S\n${BODY}`, ['F1', 'F2', 'S'], 3],
    ['names of built-in properties', `__proto__,constructor\n1,2\n`, ['__proto__', 'constructor'], 1],
    ['a name over two lines', `"T\n(°C)",y\n1,2\n`, ['T (°C)', 'y'], 1],
    ['spaced names with units', 'T (°C) p [kPa]\n1 2\n3 5\n', ['T (°C)', 'p [kPa]'], 2],
    ['aligned names', 'dry mass   wet mass\n1          2\n3          5\n', ['dry mass', 'wet mass'], 2],
    ["R's row names", '"x" "y"\n"1" 5 6\n"2" 7 9\n', ['index', 'x', 'y'], 2],
    ["R's named rows", '"x" "y"\n"Fiat 128" 5 6\n"Volvo" 7 9\n', ['column1', 'x', 'y'], 2],
    ["R's filtered rows", 'x\ty\n2\t5.5\t6\n7\t7.5\t9\n', ['index', 'x', 'y'], 2],
    [
      'groups over the same names',
      'no,7d,,28d,\n,fc,ft,fc,ft\n1,2,3,4,9\n2,6,1,8,3\n',
      ['no', '7d fc', '7d ft', '28d fc', '28d ft'],
      2,
    ],
    ["pandas' two levels", `a,a,b\nmean,std,mean\n${BODY}`, ['a mean', 'a std', 'b'], 3],
    ['a translation, padded', `a,b,c,,\n甲,乙,丙,,\n${BODY.replaceAll('\n', ',,\n')}`, ['a', 'b', 'c'], 3],
    ["pandas' numbers", `0,1,2\n${BODY}`, ['0', '1', '2'], 3],
    [
      'wavelengths',
      'id,900,902,904,906,908,fat\na,.1,.3,.2,.5,.1,4\nb,.2,.1,.4,.3,.3,5\n',
      ['id', '900', '902', '904', '906', '908', 'fat'],
      2,
    ],
    [
      'uneven wavelengths',
      `412,443,490,555,chl\n${'.1,.3,.2,.5,4\n.2,.1,.4,.3,5\n'.repeat(2)}`,
      ['412', '443', '490', '555', 'chl'],
      4,
    ],
    ['ages', `3d,7d,28d\n${BODY}`, ['3d', '7d', '28d'], 3],
    ['months', 'city,2024-01,2024-02\na,1,5\nb,2,7\n', ['city', '2024-01', '2024-02'], 2],
    ['sodium', 'sample,Na\na,1\nb,2\n', ['sample', 'Na'], 2],
    ['a shuffled index', ',x\n3,0.5\n0,0.7\n2,0.1\n', ['index', 'x'], 3],
    ['two columns under a title with a comma', 'Results, wet\nx,y\n1,2\n3,5\n', ['x', 'y'], 2],
    ['two columns with a translation', '温度,强度\nheat,strength\n1,2\n3,5\n', ['温度', '强度'], 2],
    ['two columns with units', 'wavelength,signal\nnm,counts\n1,2\n3,5\n', ['wavelength', 'signal'], 2],
    ['spaces under a title of as many words', 'Wet mixes only\na b c\n1 2 3\n4 5 7\n', ['a', 'b', 'c'], 2],
    ['years', 'city,2019,2020\na,1,5\nb,2,7\nc,4,4\n', ['city', '2019', '2020'], 3],

    ['no name over a time axis', ',220.0\n0,-4.1\n.1,-4.2\n.2,-4.0\n', ['column1', '220.0'], 3],
  ])('%s', async (_, text, names, rows) => {
    const { table } = await read(text)
    expect([table.columns.map(({ name }) => name), table.rows]).toEqual([names, rows])
  })

  test('asks when the first line may be either, and each answer settles it', async () => {
    const text = `x,5,6\n${BODY}`
    const { message, answers } = await obstacleOf(text)
    expect(message.en).toMatch(/Line 1 .*--header-row 1.*--header-row 0/)
    const readings = await Promise.all(answers.map(({ options }) => read(text, options)))
    expect(readings.map(({ table, hasHeader }) => [table.rows, hasHeader])).toEqual([
      [3, true],
      [4, false],
    ])
  })

  test('can be named, however far down', async () => {
    expect(await readCells(`${'1,2,3\n'.repeat(400)}${CSV}`, { headerRow: 401 })).toEqual(CLEAN)
    expect(await refusalOf(CSV, { headerRow: 9 })).toBe('noSuchHeader')
  })

  test('is found under hundreds of lines of settings', async () => {
    expect(await readCells(`${range(400, (line) => `Setting ${line}: on`).join('\n')}\n${CSV}`)).toEqual(
      CLEAN,
    )
  })
})

describe('rows', () => {
  test('labels that sound like summaries stay, when they are data', async () => {
    const { grade } = await readCells('grade,y\nGood,1\nAverage,2\nPoor,3\nAverage,4\n')
    expect(grade).toEqual(['Good', 'Average', 'Poor', 'Average'])
    expect((await readCells('grade,y\nGood,1\nAverage,2\n', { kinds: [['grade', 'category']] })).y).toEqual([
      1, 2,
    ])
    expect((await readCells('grade,y\nGood,1\nPoor,2\nTotal,3\n')).y).toEqual([1, 2])
  })

  test('a last block of one such label stays, and subtotals go wherever they stand', async () => {
    expect((await readCells('k,y\nGood,1\n小计,1\nAverage,2\nAverage,3\n')).y).toEqual([1, 2, 3])
  })

  test.each([
    ['a series', 'x\n1\n\n3\n\n', undefined, [1, null, 3], ['Read line 3']],
    ['one input', 'x\n\n1\n\n3\n\n', ['x'], [null, 1, null, 3], ['Left out line 6:', 'Read lines 2, 4']],
    ['one input with no header', '\n1\n3\n', ['x'], [null, 1, 3], ['Read line 1']],
    [
      'inputs',
      'x,y\n,\n1,2\n\n,\n3,4\n,\n',
      ['x'],
      [null, 1, null, 3],
      ['Left out lines 4, 7:', 'Read lines 2, 5'],
    ],
    [
      'inputs on a sheet',
      '<table><tr><td>x</td><td>y</td></tr><tr><td>1</td><td>2</td></tr><tr><td></td></tr><tr><td>3</td><td>4</td></tr></table>',
      ['x'],
      [1, null, 3],
      ['Read line 3'],
    ],
  ])('empty rows do not shift %s', async (_, text, needed, values, told) => {
    const { table, notices, writtenRows } = await read(text, { needed })
    expect(Object.values(cellsOf(table))[0]).toEqual(values)
    expect(Array.from(writtenRows(), ([cell]) => (cell === '' ? null : Number(cell)))).toEqual(values)
    expect(notices.map(({ en }) => en)).toEqual(told.map((words) => expect.stringContaining(words)))
  })

  test('a count, signatures and a time below the data are notes', async () => {
    const { table, notices } = await read(`${CSV}${BODY}\n共6条,,\n制表：张三,,审核：李四\nEnd,12:00:00\n`)
    expect([table.rows, notices.map(({ en }) => en)]).toEqual([6, [expect.stringContaining('lines 9-11')]])
  })

  test('SD is a state, unless it follows a summary', async () => {
    expect((await readCells('state,y\nND,1\nSD,2\n')).y).toEqual([1, 2])
    expect((await readCells('state,y\nND,1\nNY,3\nMean,2\nSD,1\n')).y).toEqual([1, 3])
  })

  test('a row of means with no label is left out, but a centre point stays', async () => {
    const rows = 'x,y\n1,2\n3,2\n1,4\n3,4\n2,1\n2,5\n'
    expect((await read(`${rows}2,3\n`)).table.rows).toBe(7)
    expect((await read(`${rows}7,7\n${19 / 7},${25 / 7}\n`)).table.rows).toBe(7)
  })

  test("Fortran's minus sign may fill the space between numbers", async () => {
    const { column2 } = await readCells(' 0.1E+01 0.2D+01\n 0.3E+01-0.4D-01\n 0.5E+01 0.7D+01\n')
    expect(column2).toEqual([2, -0.04, 7])
  })

  test('a row of sums with no label is left out', async () => {
    const reading = await read(`x,y\n${range(6, (row) => `${row + 1},${row + 0.5}`).join('\n')}\n21,18\n`)
    expect([reading.table.rows, reading.notices[0].en]).toEqual([6, expect.stringContaining('line 8')])
  })

  test('rows with nothing but a label or NA are data', async () => {
    expect(await readCells('k,y\na,\nb,2\nNA,NA\nc,\n')).toEqual({
      k: ['a', 'b', null, 'c'],
      y: [null, 2, null, null],
    })
  })

  test('a stray word in the first row is no units row', async () => {
    expect(await readCells('k,y\na,broken\nb,2\na,3\n')).toEqual({ k: ['a', 'b', 'a'], y: [null, 2, 3] })
  })

  test('short lines lack their last cells', async () => {
    const reading = await read('a,b,c\n1,2\n3,4,5\n6,7,8\n')
    expect([cellsOf(reading.table).c, codesOf(reading)]).toEqual([[null, 5, 8], ['shortRows']])
  })

  test('remarks beside the table are no column', async () => {
    const reading = await read(`x,y,,\n1,2,mean,7.5\n${'3,4,,\n'.repeat(30)}`)
    expect([reading.table.columns.length, codesOf(reading)]).toEqual([2, ['remarks', 'remarks']])
  })

  test('lines are counted through quoted line ends and across pieces of the file', async () => {
    const { notices, table } = await read(`k,y\r\n${'"一\r\n二",1\r\n'.repeat(20_000)}z,oops\r\n`)
    expect([table.rows, table.columns[0].levels]).toEqual([20_001, ['一\n二', 'z']])
    expect(notices.map(({ en }) => en)).toEqual([expect.stringContaining('"oops" on line 40002')])
  })

  test.each([
    ['longRow', `${CSV}1,234.5,6,7\n`, 'Line 5'],
    ['longRow', 'a,b\n1,5,2,5\n3,5,4,5\n', 'Line 2'],
    ['secondTable', `${CSV}\nTable 2\nd,e,f\n${BODY}`, '--header-row 7'],
    ['stackedTables', `${' 1.5 2.5 3.5\n'.repeat(8)}${' 4.5\n'.repeat(8)}`, 'lines 1-'],
    ['truncatedText', `${CSV}1,2`, 'line 5'],
    ['shortSpacedRow', 'a b c\n1 2 3\n4 5\n6 7 8\n', 'Line 3'],
    ['badQuote', `${CSV}1,"2,3\n4,5,6\n`, 'line 5'],
  ])('%s is refused by its line', async (code, text, place) => {
    expect((await obstacleOf(text)).message).toMatchObject({ code, en: expect.stringContaining(place) })
  })
})
