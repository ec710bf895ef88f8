import { formatRows, numericColumns, type SmallTable } from '#shared/small-table.ts'

/** HTML that is safe as it stands. Anything else that goes into `markup` is taken for text. */
export interface Markup {
  html: string
}

type Part = string | Markup | false | null | Part[]

const LONGEST_UNBROKEN = 20

function render(part: Part): string {
  if (Array.isArray(part)) return part.map(render).join('')
  if (typeof part === 'string')
    return part.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`)
  return part ? part.html : ''
}

export function markup(pieces: TemplateStringsArray, ...parts: Part[]): Markup {
  return { html: String.raw({ raw: pieces }, ...parts.map(render)) }
}

export function tableMarkup(table: SmallTable, caption: string): Markup {
  const kinds = numericColumns(table).map((isNumeric) => (isNumeric ? 'number' : 'text'))
  const headings = table.columns.map((name, i) => markup`<th class="${kinds[i]}">${name}</th>`)
  const cell = (text: string, i: number): Markup =>
    markup`<td class="${kinds[i]}${text.length > LONGEST_UNBROKEN && ' long'}">${text}</td>`
  const rows = formatRows(table).map((row) => markup`<tr>${row.map(cell)}</tr>\n`)
  return markup`<table><caption>${caption}</caption>\n<thead><tr>${headings}</tr></thead>\n<tbody>${rows}</tbody></table>\n`
}
