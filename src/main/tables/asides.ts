import { extentOf, isFilled, sortOf, textOf, type Row } from './grid.ts'
import type { Layout } from './header.ts'
import type { Report } from './report.ts'

/** Why a row seems to be no data. One that is not sure is left out only at the foot of the table. */
export interface Aside {
  why: 'repeatedHeader' | 'totalsRows' | 'noteRows'
  label: string
  isSure: boolean
}

const TOTAL = /^((grand |sub-?)totals?|[合总小共] *计)[:：]?$/i
const SUMMARY =
  /^(totals?|sum|(mean|average|avg|median|min(imum)?|max(imum)?)( value)?|std\.? ?(dev\.?)?|stdev|standard (deviation|error)|variance|count|summe|gesamt|mittelwert|累计|总和|求和|汇总|平均[值数]?|均值|中位数|标准(偏?差|误)|[方极]差|变异系数|最[大小]值)[:：]?$/i
/** Summaries only below a blank line or another summary: SD is also South Dakota. */
const SPREAD = /^(r?sd|sem?|cv|var|range) ?(\(%\)|%)?[:：]?$/i
const NOTE = /^(#|\/\/|```|(notes?|source|注|备注|说明|(数据|资料)?来源) ?[:：])/i
const BARE_NUMBER = /^-?\d[\d.,]*$/

/** `isApart` tells that the line above holds no data. */
export function asideOf({ cells }: Row, isApart: boolean, layout: Layout, report: Report): Aside | null {
  const position = cells.findIndex(isFilled)
  const first = cells[position]
  if (typeof first !== 'string' || BARE_NUMBER.test(first)) return null
  // Files that were joined end to end keep their byte-order marks, which trim() takes off.
  const label = first.trim()
  const repeats = (heading: Row): boolean =>
    cells.every((cell, column) => textOf(cell) === textOf(heading.cells[column] ?? ''))
  if (layout.headings.some(repeats)) return { label, why: 'repeatedHeader', isSure: true }

  const amongValues = layout.holdsValues[position] === true
  if (TOTAL.test(label)) return { label, why: 'totalsRows', isSure: true }
  if (SUMMARY.test(label) || (isApart && SPREAD.test(label))) {
    const isLabel = report.options.kinds?.some(
      ([name, kind]) => kind === 'category' && name === layout.names?.[position],
    )
    return isLabel ? null : { label, why: 'totalsRows', isSure: amongValues }
  }

  const isMarked = NOTE.test(label)
  const isShort = report.decisions.delimiter !== undefined && cells.length < layout.width
  const isOutOfPlace = layout.width > 1 && (isApart || (amongValues && extentOf(cells) === position + 1))
  if (!(isMarked || isShort || isOutOfPlace) || !layout.holdsValues.includes(true)) return null
  if (sortOf(label, report.options.missing) !== 'word') return null

  const hasValues = cells.some((cell) => sortOf(cell) === 'value')
  const isComment = isMarked && (cells.length !== layout.width || (amongValues && label.startsWith('# ')))
  if (!hasValues || isComment)
    return { label, why: 'noteRows', isSure: amongValues || (isMarked && !/^#\S/.test(label)) }
  // Such as "End time, 12:00" below the data.
  return isApart && amongValues ? { label, why: 'noteRows', isSure: false } : null
}

/** Has a word over every column of values, as the header of another table would. */
export function namesEveryColumn({ cells }: Row, { holdsValues }: Layout): boolean {
  const names = holdsValues.flatMap((holds, column) => (holds ? [cells[column] ?? ''] : []))
  return names.length > 1 && new Set(names).size > 1 && names.every((name) => sortOf(name) === 'word')
}
