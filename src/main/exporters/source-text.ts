import type { Feature } from './features.ts'

const LINE_WIDTH = 100

/**
 * A user's text on one line, with nothing invisible left in it. It is a Python string literal, and is safe in
 * any line comment: it cannot end the line, nor end in the backslash or trigraph that continues one in C.
 */
export function quote(text: string): string {
  return JSON.stringify(text).replace(/[\p{C}\p{Zl}\p{Zp}]/gu, (character) => {
    const hex = Number(character.codePointAt(0)).toString(16)
    return hex.length > 4 ? `\\U${hex.padStart(8, '0')}` : `\\u${hex.padStart(4, '0')}`
  })
}

/** The shortest text that reads back as the same float64, and never an integer literal, which could overflow. */
export function literal(value: number): string {
  const text = String(value)
  return /[.e]/.test(text) ? text : `${text}.0`
}

/** Items with commas between them, in lines of a readable width. */
export function wrapList(items: string[]): string[] {
  const lines: string[] = []
  let line = ''
  for (const item of items) {
    if (line !== '' && line.length + item.length > LINE_WIDTH - 12) {
      lines.push(`${line},`)
      line = item
    } else line = line === '' ? item : `${line}, ${item}`
  }
  return [...lines, line]
}

/** `lineBreak` is what continues a statement on the next line. */
export function numberList(values: number[], lineBreak: string): string {
  return wrapList(values.map(literal)).join(lineBreak)
}

export function commentLines(marker: string, lines: string[]): string {
  return lines.map((line) => `${marker} ${line}`.trimEnd()).join('\n')
}

/** Joins the parts that apply to this model. */
export function joinParts(parts: (string | false | null)[], separator = '\n'): string {
  return parts.filter((part) => typeof part === 'string').join(separator)
}

/** How a feature comes from `value`, in the syntax that Python, MATLAB and C share. */
export function featureExpression({ input, level }: Feature, value: string, isNan: string): string {
  if (level) return level.label === null ? isNan : `${value} == ${literal(level.code)}`
  const filled = `filled(${value}, ${literal(input.fill)})`
  const evened = input.log
    ? `signed_log((${minus(filled, input.log.origin)}) / ${literal(input.log.width)})`
    : filled
  return `(${minus(evened, input.offset)}) * ${literal(input.scale)}`
}

export function featureComment({ input, level }: Feature): string {
  if (!level) return quote(input.name)
  return `${quote(input.name)} is ${level.label === null ? 'missing' : quote(level.label)}`
}

function minus(left: string, right: number): string {
  return `${left} ${right < 0 ? '+' : '-'} ${literal(Math.abs(right))}`
}
