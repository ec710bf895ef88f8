import { readingMessages } from '#shared/locales/reading.ts'
import { textOf, type Row } from './grid.ts'
import type { Report } from './report.ts'

/** By position. Under merged cells a name may stand in the row above or below, or be split between two rows. */
export function namesOf(header: Row, above: Row | undefined, below: Row[]): string[] {
  const length = Math.max(header.cells.length, below[0]?.cells.length ?? 0)
  const textsOf = (row?: Row): string[] =>
    Array.from({ length }, (_, column) => textOf(row?.cells[column] ?? ''))
  const [own, over, ...under] = [header, above, ...below].map(textsOf)
  // NumPy puts # before the first.
  own[0] = own[0].replace(/^[#%] +(?=\S+$)/, '')
  const [groups, members] = under.length > 0 ? [own, under[0]] : [over, own]
  let group = ''
  const groupOf = groups.map((name, column) => ((group = name || group) && members[column] ? group : ''))
  // Alone, a repeated name or a group's name would not tell one column from another.
  const alike = Map.groupBy(groups === own ? groupOf : own, (name) => name)
  const names = own.map((name, column) => {
    const isUnclear = alike.get(groups === own ? groupOf[column] : name)?.length !== 1
    if (isUnclear && groupOf[column] && groupOf[column] !== members[column])
      return `${groupOf[column]} ${members[column]}`
    return name || [...under, over].find((texts) => texts[column])?.[column] || ''
  })
  return names.slice(0, Math.max(header.cells.length, names.findLastIndex(Boolean) + 1))
}

/** A repeated name gets _2, _3…, and a column with none is called after its place. */
export function uniqueNames(written: string[], report: Report): string[] {
  const wanted = written.map((name) => cleanText(name, report).replace(/\s*[\r\n\t]\s*/g, ' '))
  const reserved = new Set(wanted)
  const taken = new Set<string>()
  const renamed: string[] = []
  const names = wanted.map((name, index) => {
    const base = name || `column${index + 1}`
    let unique = base
    for (let copy = 2; taken.has(unique) || (unique !== name && reserved.has(unique)); copy++)
      unique = `${base}_${copy}`
    taken.add(unique)
    if (name && unique !== name) renamed.push(unique)
    return unique
  })
  if (renamed.length > 0) report.notices.push(readingMessages.renamedColumns({ columns: renamed }))
  return names
}

/** Joins the accents that macOS stores apart; drops the invisible marks of web pages and the formula guard. */
export function cleanText(text: string, { decisions }: Report): string {
  return (decisions.format === 'text' ? text.replace(/^'(?='*[=+\-@])/, '') : text)
    .replace(/[\u200b\u200e\u200f\u202a-\u202e]/g, '')
    .normalize()
}
