import Papa from 'papaparse'
import { AppError } from '#shared/errors.ts'
import { readingMessages } from '#shared/locales/reading.ts'
import { DELIMITERS } from '#shared/reading.ts'
import { decode } from './decode.ts'
import { extentOf, sortOf } from './grid.ts'
import type { Grid, Row } from './grid.ts'
import type { Report } from './report.ts'

/** Far more than the widest table allowed needs. */
const LONGEST_LINE = 2_000_000
const SAMPLE = { lines: 1000, characters: 30_000 }
/** A quoted text, or a word together with the bracketed unit that follows it. */
const SPACED_CELL = /"((?:[^"]|"")*)"(?!\S)|[^\s([]\S*(?: [([][^\s\d]\S*[)\]](?!\S))?|\S+/g
/** Fortran's fixed widths leave no space in 1.5E+02-2.5E-01. */
const GLUED_MINUS = /(?<=\.\d+(?:[ED][-+]\d+)?)-(?=\d*\.\d)/gi
/** Several numbers in one cell: the line was split at the wrong sign. */
const UNSPLIT = /^[-+\d.eE]*\d[.]?([\s,;|，；]+([-+\d.eE]+|\?|NaN|NA))+[,;]?$|^[-+\d.]+[,;]$/

/** How a file is split, and how many cells most of its lines then have. */
interface Dialect {
  delimiter: string
  width: number
  score: number
}

export function openDelimited(bytes: Uint8Array, encoding: string, report: Report): Grid {
  const dialect = chooseDialect(sampleOf(bytes, encoding), report.options.delimiter)
  report.decisions.delimiter = dialect.delimiter
  return { delimiter: dialect.delimiter, rows: () => rowsOf(bytes, encoding, dialect, report) }
}

/** The first whole lines of the file. */
function sampleOf(bytes: Uint8Array, encoding: string): string {
  let text = ''
  for (const piece of decode(bytes, encoding)) {
    text += piece.text
    if (text.length > LONGEST_LINE || text.split(/[\r\n]+/, 10).length === 10) break
  }
  const lines = withPlainLineEnds(text).split('\n', SAMPLE.lines)
  let length = 0
  return lines.filter((line, index) => (length += line.length) < SAMPLE.characters || index < 9).join('\n')
}

function withPlainLineEnds(text: string): string {
  return text.includes('\r') ? text.replace(/\r+\n|\r/g, '\n') : text
}

function chooseDialect(sample: string, chosen: string | undefined): Dialect {
  const declared = chosen ?? /^"?sep=(.)"?\n/i.exec(sample)?.[1]
  if (declared) {
    if (Papa.BAD_DELIMITERS.some((bad) => declared.includes(bad)))
      throw new AppError(readingMessages.badDelimiter({ delimiter: declared }))
    return scoreDialect(sample, declared)
  }
  // One delimiter that the file lacks stands for a single column. In a tie, 1,5;2 is not split at its comma.
  const occurs = (delimiter: string): boolean =>
    delimiter === ' ' ? /[^\S\n]/.test(sample) : sample.includes(delimiter)
  const absent = DELIMITERS.find((delimiter) => !occurs(delimiter))
  return [...DELIMITERS.filter((delimiter) => delimiter !== ','), ',']
    .filter((delimiter) => delimiter === absent || occurs(delimiter))
    .map((delimiter) => scoreDialect(sample, delimiter))
    .reduce((best, dialect) => (dialect.score > best.score ? dialect : best))
}

/** The right delimiter gives many lines of one width that hold clean values, under a header of that width. */
function scoreDialect(sample: string, delimiter: string): Dialect {
  const scores = new Map<number, number>()
  const headerWidths = new Set<number>()
  let wordsAbove: string[] = []
  for (const cells of split(sample, delimiter, true).lines) {
    const sorts = cells.slice(0, 50).map((cell) => sortOf(cell))
    if (sorts.every((sort) => sort === 'empty')) continue
    const isUnsplit = sorts.some((sort, index) => sort === 'word' && UNSPLIT.test(cells[index].trim()))
    const hasValue = sorts.includes('value')
    const wordsWeight = delimiter === ' ' ? 0.0001 : 0.001
    scores.set(
      cells.length,
      (scores.get(cells.length) ?? 0) + (hasValue ? 1 : wordsWeight) * (isUnsplit ? 0.2 : 1),
    )
    // A delimiter may end the rows and not the header, or the other way round.
    const isHeaded = wordsAbove.length === cells.length || extentOf(wordsAbove) === extentOf(cells)
    if (hasValue && isHeaded) headerWidths.add(cells.length)
    wordsAbove = hasValue ? [] : cells
  }
  let best = { delimiter, width: 1, score: 0 }
  for (const [width, lines] of scores) {
    // Spaces also occur inside cells, and any file can be read as one column.
    const trust = width === 1 ? 0.85 : delimiter === ' ' ? 0.9 : 1
    const score = lines * trust * (headerWidths.has(width) ? 1.25 : 1)
    if (score > best.score) best = { delimiter, width, score }
  }
  return best
}

interface Split {
  lines: string[][]
  /** The start of a row whose quoted cell goes on in the next piece. */
  rest: string
  /** The index of the first line with a quote that is never closed, or closed in mid-cell. */
  badQuote?: number
}

function split(text: string, delimiter: string, isLast: boolean): Split {
  if (delimiter === ' ') {
    const lines = text.split('\n').map(splitAtSpaces)
    return { lines: isLast ? lines : lines.slice(0, -1), rest: '' }
  }
  // Papa Parse takes a quote for a quote only right after the delimiter.
  const input = text.includes(' "') ? text.replace(/([,;|\t]) +"(?!"[^",;|\t\n])/g, '$1"') : text
  const parser = new Papa.Parser({ delimiter, newline: '\n' })
  const { data, errors, meta }: Papa.ParseResult<string[]> = parser.parse(input, 0, !isLast)
  const rest = input.includes('"') ? input.slice(meta.cursor) : ''
  return { lines: data, rest, badQuote: errors[0]?.row }
}

function splitAtSpaces(line: string): string[] {
  if (!/["([]/.test(line)) return line.match(/\S+/g) ?? []
  return Array.from(line.matchAll(SPACED_CELL), ([cell, quoted]) => quoted?.replaceAll('""', '"') ?? cell)
}

function* rowsOf(bytes: Uint8Array, encoding: string, dialect: Dialect, report: Report): Generator<Row> {
  let line = 1
  let pending = ''
  for (const piece of decode(bytes, encoding)) {
    const isLast = piece.fraction === 1
    pending += piece.text
    const end = isLast ? pending.length : endOfWholeLines(pending)
    // Old DOS programs end a file with Ctrl-Z.
    const text = withPlainLineEnds(pending.slice(0, isLast && pending.endsWith('\x1a') ? -1 : end))
    const { lines, rest, badQuote } = split(text, dialect.delimiter, isLast)
    const mayHoldLineEnds = text.includes('"')
    let written: string[] | undefined
    for (let index = 0; index < lines.length; index++) {
      if (index === badQuote) throw new AppError(readingMessages.badQuote({ line }))
      let cells = lines[index]
      if (cells.length !== dialect.width) {
        const asWritten = dialect.delimiter === ' ' ? (written ??= text.split('\n'))[index] : ''
        cells = refit(cells, asWritten, dialect)
      }
      const lastLine = mayHoldLineEnds ? line + lineEndsIn(cells) : line
      yield { line, lastLine, cells, unfinished: isLast && index === lines.length - 1 }
      line = lastLine + 1
    }
    pending = rest + pending.slice(end)
    if (pending.length > LONGEST_LINE)
      throw new AppError(rest ? readingMessages.badQuote({ line }) : readingMessages.lineTooLong({ line }))
    report.onProgress(piece.fraction)
  }
}

/** A closing CR is held back, because its LF may come with the next piece. */
function endOfWholeLines(text: string): number {
  const lastFeed = text.lastIndexOf('\n')
  return 1 + (lastFeed >= 0 ? lastFeed : text.slice(0, -2).lastIndexOf('\r'))
}

function lineEndsIn(cells: string[]): number {
  let count = 0
  for (const cell of cells) if (cell.includes('\n')) count += cell.split('\n').length - 1
  return count
}

/** Tries again on a line of the wrong width: aligned names may hold spaces, and typists mix , with ，. */
function refit(cells: string[], asWritten: string, { delimiter, width }: Dialect): string[] {
  const retries =
    delimiter === ' '
      ? [
          asWritten.trim().split(/\s{2,}|\t/),
          splitAtSpaces(asWritten.replace(/^\s*[#%]/, '')),
          splitAtSpaces(asWritten.replace(GLUED_MINUS, ' -')),
        ]
      : [cells.flatMap((cell) => cell.split(delimiter === '，' ? ',' : /[，；]/))]
  return retries.find((retry) => retry.length === width) ?? cells
}
