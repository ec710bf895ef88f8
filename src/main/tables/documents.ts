// Tables for a manuscript. Whatever a cell holds, it prints as the text that it is.
import { formatCell, numericColumns, type Cell, type SmallTable } from '#shared/small-table.ts'

const oneLine = (text: string): string => text.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ')

export function toMarkdown(table: SmallTable): string {
  const cell = (value: Cell): string => oneLine(formatCell(value)).replace(/[\\`*_[\]<>|&~$]/g, '\\$&')
  const rule = numericColumns(table).map((isNumeric) => (isNumeric ? '---:' : ':---'))
  const rows = [table.columns.map(cell), rule].concat(table.rows.map((row) => row.map(cell)))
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

function latexCell(value: Cell): string {
  const text = formatCell(value)
  if (Number.isFinite(value)) return `$${text.replace(/e\+?(.+)/, ' \\times 10^{$1}')}$`
  return oneLine(text).replace(/./gu, (character, place: number, whole: string) => {
    if (character === '-' && whole[place + 1] === '-') return '-{}'
    return LATEX[character] ?? ('#$%&_{}'.includes(character) ? `\\${character}` : character)
  })
}

export function toLatex(table: SmallTable): string {
  const row = (cells: Cell[]): string => `${cells.map(latexCell).join(' & ')} \\\\`
  const alignment = numericColumns(table).map((isNumeric) => (isNumeric ? 'r' : 'l'))
  const body = [`\\begin{tabular}{${alignment.join('')}}`, '\\toprule', row(table.columns), '\\midrule']
    .concat(table.rows.map(row), '\\bottomrule', '\\end{tabular}', '')
    .join('\n')
  const packages = /\p{Script=Han}/u.test(body) ? 'booktabs,ctex' : 'booktabs'
  return `% \\usepackage{${packages}}\n${body}`
}
