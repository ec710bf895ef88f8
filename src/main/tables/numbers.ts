/** How a cell was written. `1.286` and `1,286` are held as 1.286 until the decimal mark is known. */
export const Form = {
  empty: 0,
  plain: 1,
  point: 2,
  comma: 3,
  pointOrThousand: 4,
  commaOrThousand: 5,
  /** Digits whose spelling a number would lose: 007, or more than a double holds. */
  code: 6,
  date: 7,
  text: 8,
} as const

export function isNumberForm(form: number): boolean {
  return form !== Form.empty && form !== Form.date && form !== Form.text
}

interface WrittenNumber {
  value: number
  form: number
  /** A percent sign, a currency or a unit; '' for none. */
  unit: string
}

const EXACT_DIGITS = 15
const POWERS_OF_TEN = Array.from({ length: EXACT_DIGITS + 1 }, (_, power) => Number(`1e${power}`))
const [PLUS, COMMA, MINUS, POINT, ZERO] = ['+', ',', '-', '.', '0'].map((sign) => sign.charCodeAt(0))
const EXPONENT = /^e[-+]?\d+$/i

const UNITS =
  '[%‰$€£¥]|°[CF]?|[kMG]?(?:Pa|Hz|W|Wh|J|N)|[kmμ]?(?:m|g|s|V)|cm|nm|m[23AL]|L|h|min|d|days?|m?bar|hPa|psi|mph|rpm|pp[mb]|dB|' +
  '(?:[kmμ]?[mg]|mol)/(?:s|h|L|kg|c?m3)|[万亿]?(?:元|人|吨)|年|天|米|度|岁|秒|分钟|小时|公斤|千克|克'
const UNIT = new RegExp(`^(?:${UNITS})$`)
const DECORATED = new RegExp(`^([-+]?)([$€£¥]?) ?([-+]?[\\d.,][\\d.,' ]*?)([eEdD][-+]?\\d+)? ?(${UNITS})?$`)
/** Dates and times, which are turned away early for speed, and signs that NFKC would turn into digits: 10². */
const NO_NUMBER = /\d[-/:]\d|\d[²³¹⁰-₉]|[¼-¾⅐-⅟①-⒛]|^.{100}/
const RAISED_POWER = /(?<=[×x*] ?10)[⁺⁻]?[²³¹⁰⁴-⁹]+$/
const GROUPED = /^([-+]?[1-9]\d{0,2}([.,' ])\d{3}(?:\2\d{3})*)(?:(?!\2)([.,])(\d*))?$/

/**
 * Reads a bare number into `values[at]` and gives its form, or `Form.text` for anything else.
 * Nearly every cell of a large file comes through here, so it allocates nothing.
 */
export function scanNumber(text: string, values: Float64Array, at: number): number {
  const sign = text.charCodeAt(0)
  const start = sign === MINUS || sign === PLUS ? 1 : 0
  let whole = 0
  let markAt = -1
  let end = start
  for (; end < text.length; end++) {
    const code = text.charCodeAt(end)
    if (code >= ZERO && code <= ZERO + 9) whole = whole * 10 + (code - ZERO)
    else if ((code === POINT || code === COMMA) && markAt < 0) markAt = end
    else break
  }
  const digits = end - start - (markAt < 0 ? 0 : 1)
  const decimals = markAt < 0 ? 0 : end - markAt - 1
  const isComma = markAt >= 0 && text.charCodeAt(markAt) === COMMA
  const hasExponent = end < text.length
  if (digits === 0 || (isComma && (decimals === 0 || decimals === digits))) return Form.text
  if (hasExponent && !EXPONENT.test(text.slice(end))) return Form.text

  // Both parts are exact, so one division rounds as Number() does.
  if (digits <= EXACT_DIGITS && !hasExponent)
    values[at] = (sign === MINUS ? -whole : whole) / POWERS_OF_TEN[decimals]
  else values[at] = Number(isComma ? text.replace(',', '.') : text)
  if (!Number.isFinite(values[at])) return Form.text

  const startsWithZero = text.charCodeAt(start) === ZERO
  if (markAt < 0)
    return !hasExponent && (digits > EXACT_DIGITS || (startsWithZero && digits > 1)) ? Form.code : Form.plain
  if (decimals === 3 && digits > 3 && digits <= 6 && !startsWithZero && !hasExponent)
    return isComma ? Form.commaOrThousand : Form.pointOrThousand
  return isComma ? Form.comma : Form.point
}

const scanned = new Float64Array(1)

/** Reads a number as people write it: −1 234,5 or １２．５％ or $1,200 or (35) or 3.5万 or 1.5D+03. */
export function readNumber(text: string): WrittenNumber | null {
  const plain = text.replace(RAISED_POWER, (power) => `^${power.normalize('NFKC')}`)
  const parts = NO_NUMBER.test(plain) ? null : DECORATED.exec(tidy(plain))
  if (!parts) return null
  const [, sign, currency, digits, exponent = '', unit = ''] = parts
  if (currency && unit) return null
  const ending = exponent.replace(/d/i, 'e')
  let form = scanNumber(sign + digits + ending, scanned, 0)
  if (form === Form.text) {
    const grouped = GROUPED.exec(sign + digits)
    if (!grouped) return null
    const [, whole, groupMark, decimalMark, decimals = ''] = grouped
    if (scanNumber(`${whole.replaceAll(groupMark, '')}.${decimals}${ending}`, scanned, 0) === Form.text)
      return null
    if (decimalMark === ',' || groupMark === '.') form = Form.comma
    else form = decimalMark === '.' || groupMark === ',' ? Form.point : Form.plain
  }
  return { value: scanned[0], form, unit: currency || unit }
}

/** NaN for what is no number. */
export function numberIn(text: string): number {
  return scanNumber(text, scanned, 0) === Form.text ? (readNumber(text)?.value ?? NaN) : scanned[0]
}

export function isUnit(text: string): boolean {
  return UNIT.test(text.normalize('NFKC'))
}

function tidy(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/[−–]/g, '-')
    .replace('。', '.')
    .replaceAll('’', "'")
    .replace(/^'(.*?)'?$|^="(.*)"$/, '$1$2')
    .replace(/^\(([$€£¥]?[\d.,]+)\)$/, '-$1')
    .replace(/^([\d.,]+)-$/, '-$1')
    .replace(/ ?[×x*] ?10\^(?=[-+]?\d+$)/, 'e')
    .replace(
      /^([-+]?(?:\d+|[\d,]+\.\d+)) ?([万亿])$/,
      (_, digits, word) => `${digits}e${word === '万' ? 4 : 8}`,
    )
}
