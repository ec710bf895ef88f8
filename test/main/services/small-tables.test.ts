import * as XLSX from '@e965/xlsx'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { toLatex, toMarkdown } from '#main/tables/documents.ts'
import { testStudio } from '../../support/studio.ts'

const TABLE = {
  columns: ['=SUM(A1)', '<b>x</b>', 'a_b & 50%'],
  rows: [
    ['=1+1', 3.99661e-10, 1000],
    ['[灰狼] a|b\n\\~', -3, null],
  ],
}

test("every format keeps users' text as text", async () => {
  const { call, files, folder } = testStudio()
  async function save(format) {
    await call('tables.save', { file: files.choose(folder.file(format), 'create'), format, table: TABLE })
    return readFileSync(folder.file(format))
  }

  expect(String(await save('csv'))).toBe(
    `\ufeff'=SUM(A1),<b>x</b>,"a_b & 50%"\r\n'=1+1,3.99661e-10,1000\r\n"[灰狼] a|b\n\\~",-3,\r\n`,
  )
  const [sheet] = Object.values(XLSX.read(await save('xlsx')).Sheets)
  expect(XLSX.utils.sheet_to_json(sheet, { header: 1, defval: null })).toEqual([TABLE.columns, ...TABLE.rows])
  expect([sheet.A1.f, sheet.A2.f]).toEqual([undefined, undefined])
  expect(String(await save('md')).split('\n')).toEqual([
    String.raw`| =SUM(A1) | \<b\>x\</b\> | a\_b \& 50% |`,
    '| :--- | ---: | ---: |',
    '| =1+1 | 3.997e-10 | 1000 |',
    '| \\[灰狼\\] a\\|b \\\\\\~ | -3.000 | – |',
    '',
  ])
  expect(String(await save('tex')).split('\n')).toEqual([
    String.raw`% \usepackage{booktabs,ctex}`,
    String.raw`\begin{tabular}{lrr}`,
    String.raw`\toprule`,
    String.raw`=SUM(A1) & \textless{}b\textgreater{}x\textless{}/b\textgreater{} & a\_b \& 50\% \\`,
    String.raw`\midrule`,
    String.raw`=1+1 & $3.997 \times 10^{-10}$ & $1000$ \\`,
    '{[}灰狼] a\\textbar{}b \\textbackslash{}\\textasciitilde{} & $-3.000$ & -- \\\\',
    String.raw`\bottomrule`,
    String.raw`\end{tabular}`,
    '',
  ])
})

test('a text that looks like a number or a command is not taken for one', () => {
  const table = { columns: ['1e5'], rows: [['$x$ #{--}']] }
  expect(toLatex(table)).toContain('1e5 \\\\\n\\midrule\n\\$x\\$ \\#\\{-{}-\\} \\\\')
  expect(toMarkdown(table)).toContain('| \\$x\\$ #{--} |')
})
