// Parsers for option values. Ranges are checked by the services, as they are for the window.
import { InvalidArgumentError } from 'commander'

export function toNumber(text: string): number {
  const value = Number(text)
  if (text.trim() === '' || !Number.isFinite(value)) throw new InvalidArgumentError('It must be a number.')
  return value
}

/** An id or a count. */
export function toPositiveInteger(text: string): number {
  if (!/^[1-9]\d{0,14}$/.test(text)) throw new InvalidArgumentError('It must be a whole number from 1.')
  return Number(text)
}

export function toList(text: string): string[] {
  return text.split(/[,，]/).map((item) => item.trim())
}

export function toNumbers(text: string): number[] {
  return toList(text).map(toNumber)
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
