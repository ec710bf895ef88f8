import { commonMessages } from './locales/common.ts'
import type { Message } from './text.ts'

/** `input` is the user's to mend (exit status 2); `system` is anything else (1). */
export type FailureKind = 'input' | 'system' | 'cancelled'

export interface Failure extends Message {
  kind: FailureKind
}

/** A thrown error loses all but its message between processes, so calls answer with this instead. */
export type Reply<Value> = { ok: true; value: Value } | { ok: false; error: Failure }

/** A failure with a cause and a remedy that the user can read. */
export class AppError extends Error {
  readonly failure: Failure

  constructor(message: Message, kind: FailureKind = 'input') {
    super(message.en)
    this.failure = { ...message, kind }
  }
}

export function cancellation(): AppError {
  return new AppError(commonMessages.cancelled(), 'cancelled')
}

export function toFailure(error: unknown): Failure {
  if (error instanceof AppError) return error.failure
  const detail = error instanceof Error ? error.message : String(error)
  return { ...commonMessages.unexpected({ detail }), kind: 'system' }
}

export async function toReply<Value>(work: () => Value | Promise<Value>): Promise<Reply<Value>> {
  try {
    return { ok: true, value: await work() }
  } catch (error) {
    return { ok: false, error: toFailure(error) }
  }
}

export function fromReply<Value>(reply: Reply<Value>): Value {
  if (reply.ok) return reply.value
  throw new AppError(reply.error, reply.error.kind)
}
