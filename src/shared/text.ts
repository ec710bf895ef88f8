export const LANGUAGES = ['en', 'zh'] as const
export type Language = (typeof LANGUAGES)[number]

/** Words in every language at once, so a missing translation is a type error. */
export type Text = Record<Language, string>

/** An error or a notice. It is plain data, so it crosses processes and is stored as it is. */
export interface Message extends Text {
  code: string
}

type Wordings = Record<string, (params: never) => Text>
type Messages<W extends Wordings> = { [Code in keyof W]: (...params: Parameters<W[Code]>) => Message }

/** Makes each wording return a Message whose code is the wording's key. */
export function defineMessages<W extends Wordings>(wordings: W): Messages<W> {
  const entries = Object.entries(wordings).map(([code, word]) => [
    code,
    (params: never): Message => ({ code, ...word(params) }),
  ])
  return Object.fromEntries(entries) as Messages<W>
}

/** English counts: "1 row", "2,000 rows". */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${formatCount(count)} ${count === 1 ? singular : plural}`
}

/** Groups thousands by hand, because the first use of Intl costs a command a tenth of its time. */
export function formatCount(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',')
}

/** Four significant digits, with an exponent for the very small and the very large: 3.997e-10, 12.50. */
export function formatNumber(value: number | null): string {
  if (value === null || !Number.isFinite(value)) return '–'
  if (value === 0) return '0'
  const rounded = Number(value.toPrecision(4))
  const size = Math.abs(rounded)
  return size < 1e-3 || size >= 1e4 ? rounded.toExponential(3) : rounded.toPrecision(4)
}
