// The only file that touches the preload bridge.
import type { Bridge, CallArguments, CallName, OutputOf, WindowEvent } from '#shared/contract/index.ts'
import { fromReply } from '#shared/errors.ts'

const { bridge } = window as unknown as { bridge: Bridge }
const listeners = new Set<(event: WindowEvent) => void>()
let lastCallId = 0

bridge.listen((event) => {
  for (const listener of listeners) listener(event)
})

/** Returns the function that stops listening. */
export function listen(listener: (event: WindowEvent) => void): () => void {
  listeners.add(listener)
  return () => listeners.delete(listener)
}

/** Throws an AppError when the call fails. The input must be plain data, not a Vue proxy. */
export async function call<Name extends CallName>(
  name: Name,
  ...[input, options]: CallArguments<Name>
): Promise<OutputOf<Name>> {
  const callId = ++lastCallId
  const abort = (): void => bridge.abort(callId)
  const stopListening = listen((event) => {
    if (event.type === 'progress' && event.callId === callId) options?.onProgress?.(event.fraction)
  })
  options?.signal?.addEventListener('abort', abort)
  try {
    return fromReply(await bridge.call(callId, name, input)) as OutputOf<Name>
  } finally {
    stopListening()
    options?.signal?.removeEventListener('abort', abort)
  }
}

export const { chooseDropped } = bridge
