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
