import type { Call } from '#shared/contract/define.ts'
import type { CallName, CallOptions, InputOf, OutputOf, StudioEvent } from '#shared/contract/index.ts'
import { AppError } from '#shared/errors.ts'
import { workspaceMessages } from '#shared/locales/workspace.ts'
import type { Files } from './files.ts'
import type { Jobs } from './jobs.ts'
import type { Queue } from './queue.ts'
import type { Workspace } from './workspace.ts'

/** What a handler works with. */
export interface Context extends Required<CallOptions> {
  /** Opens on first use, so a call that stores nothing leaves no trace. */
  readonly workspace: Workspace
  files: Files
  jobs: Jobs
  queue: Queue
  emit(event: StudioEvent): void
  /** Tells the listeners about writes. Needed only for those that happen after a call has answered. */
  announceChanges(): void
}

type Answer<Output> = undefined extends Output ? unknown : Output | Promise<Output>

export type Handlers<Calls, Needs = Context> = {
  [Name in keyof Calls & CallName]: (input: InputOf<Name>, context: Needs) => Answer<OutputOf<Name>>
}

/** Checks a call against its row of the contract, then hands it to its handler. */
export function dispatch<Calls extends Record<string, Call>, Needs>(
  calls: Calls,
  handlers: Handlers<Calls, Needs>,
  name: string,
  input: unknown,
  context: Needs,
): unknown {
  if (!Object.hasOwn(calls, name))
    throw new AppError(workspaceMessages.badCall({ name, detail: 'unknown name' }))
  const checked = calls[name].input.safeParse(input)
  if (!checked.success) {
    const [{ path, code }] = checked.error.issues
    throw new AppError(
      workspaceMessages.badCall({ name, detail: `${['input', ...path].join('.')} (${code})` }),
    )
  }
  return (handlers as Record<string, (input: unknown, context: Needs) => unknown>)[name](
    checked.data,
    context,
  )
}
