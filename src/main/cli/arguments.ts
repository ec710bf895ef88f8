// Parsers for option values. Ranges are checked by the services, as they are for the window.
import { InvalidArgumentError } from 'commander'

export function toNumber(text: string): number {
  const value = Number(text)
  if (text.trim() === '' || !Number.isFinite(value)) throw new InvalidArgumentError('It must be a number.')
  return value
}

/** A number, or a percentage as its fraction. 100% is refused, or it would pass for a count of 1. */
export function toNumberOrPercent(text: string): number {
  if (!text.endsWith('%')) return toNumber(text)
  const percent = toNumber(text.slice(0, -1))
  if (percent >= 100) throw new InvalidArgumentError('A percentage must be below 100.')
  return fromPercent(percent)
}

/** Rounded, because 99.9 / 100 is not 0.999. */
export function fromPercent(percent: number): number {
  return Number((percent / 100).toPrecision(12))
}

export function isPositiveInteger(text: string): boolean {
  return /^[1-9]\d{0,14}$/.test(text)
}

/** An id or a count. */
export function toPositiveInteger(text: string): number {
  if (!isPositiveInteger(text)) throw new InvalidArgumentError('It must be a whole number from 1.')
  return Number(text)
}

/** A script's unset variable arrives as an empty word, which must not mean the default place. */
export function toPath(text: string): string {
  if (text === '') throw new InvalidArgumentError('It must not be empty.')
  return text
}

/** An option that is given twice adds to its list. */
export function toList(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(/[,，]/).map((item) => item.trim())]
}

export function toNumbers(text: string, earlier: number[] = []): number[] {
  return [...earlier, ...toList(text).map(toNumber)]
}

export function repeatable(value: string, earlier: string[] = []): string[] {
  return [...earlier, value]
}

/** Drops the options that were not given, so that they do not override a default. */
export function given<Options extends object>(options: Options): Partial<Options> {
  return Object.fromEntries(
    Object.entries(options).filter(([, value]) => value !== undefined),
  ) as Partial<Options>
}
