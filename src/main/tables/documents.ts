// Tables for a manuscript. Whatever a cell holds, it prints as the text that it is.
import { formatRows, numericColumns, type SmallTable } from '#shared/small-table.ts'

const oneLine = (text: string): string => text.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ')

export function toMarkdown(table: SmallTable): string {
  const cell = (text: string): string => oneLine(text).replace(/[\\`*_[\]<>|&~$]/g, '\\$&')
  const rule = numericColumns(table).map((isNumeric) => (isNumeric ? '---:' : ':---'))
  const rows = [table.columns.map(cell), rule].concat(formatRows(table).map((row) => row.map(cell)))
  return rows.map((cells) => `| ${cells.join(' | ')} |\n`).join('')
}

const LATEX: Record<string, string | undefined> = {
  '\\': '\\textbackslash{}',
  '~': '\\textasciitilde{}',
  '^': '\\textasciicircum{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  // At the start of a row, these two would be read as options of the line break before it.
  '[': '{[}',
  '*': '{*}',
  '²': '\\textsuperscript{2}',
  '±': '$\\pm$',
  '–': '--',
  '‖': '$\\|$',
  λ: '$\\lambda$',
  β: '$\\beta$',
}

function latexCell(text: string, isNumber: boolean): string {
  if (isNumber) return `$${text.replace(/e\+?(.+)/, ' \\times 10^{$1}')}$`
  return oneLine(text).replace(/./gu, (character, place: number, whole: string) => {
    if (character === '-' && whole[place + 1] === '-') return '-{}'
    return LATEX[character] ?? ('#$%&_{}'.includes(character) ? `\\${character}` : character)
  })
}

export function toLatex(table: SmallTable): string {
  const row = (texts: string[], place = -1): string =>
    `${texts.map((text, column) => latexCell(text, Number.isFinite(table.rows[place]?.[column]))).join(' & ')} \\\\`
  const alignment = numericColumns(table).map((isNumeric) => (isNumeric ? 'r' : 'l'))
  const body = [`\\begin{tabular}{${alignment.join('')}}`, '\\toprule', row(table.columns), '\\midrule']
    .concat(formatRows(table).map(row), '\\bottomrule', '\\end{tabular}', '')
    .join('\n')
  const packages = /\p{Script=Han}/u.test(body) ? 'booktabs,ctex' : 'booktabs'
  return `% \\usepackage{${packages}}\n${body}`
}
