import type { ReadOptions } from '#shared/reading.ts'

/** Lists grow, where any other option is replaced. A column keeps only its latest kind. */
export function layOver(options: ReadOptions, changes: ReadOptions): ReadOptions {
  return {
    ...options,
    ...changes,
    ...(changes.missing && { missing: [...new Set([...(options.missing ?? []), ...changes.missing])] }),
    ...(changes.kinds && { kinds: [...new Map([...(options.kinds ?? []), ...changes.kinds])] }),
  }
}

/** The reader's advice names options of the command line. In the window, the controls stand in for it. */
export function withoutFlagAdvice(message: string): string {
  const [cause, ...rest] = message.split(/(?<=[.?] (?=[A-Z]|--)|[。？])/)
  return [cause, ...rest.filter((sentence) => !/(^|[\s（(])--[a-z]/.test(sentence))].join('').trim()
}
