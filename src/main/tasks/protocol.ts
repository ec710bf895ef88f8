import type { Reply } from '#shared/errors.ts'

/** A job does one task at a time. Meanwhile it calls back to its host, which answers in order. */
export type ToJob = { task: string; input: unknown } | { answer: unknown }
/** A task's reply comes with the memory that the job then holds. */
export type FromJob = { callback: string; args: unknown[] } | { reply: Reply<unknown>; bytes: number }

/** The host's callbacks as a task sees them, from across the process boundary. */
export type Remote<Host> = {
  [Name in keyof Host]: Host[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Result>
    : never
}

export interface ProgressHost {
  progress(fraction: number): void
}

/** Reports one stage's progress as the stretch of the whole task that it covers. */
export function progressBetween(
  host: Remote<ProgressHost>,
  start: number,
  end: number,
): (fraction: number) => Promise<void> {
  return (fraction) => host.progress(start + (end - start) * fraction)
}
