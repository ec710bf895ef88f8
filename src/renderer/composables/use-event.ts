import { onScopeDispose } from 'vue'
import { listen } from '#renderer/api.ts'
import type { WindowEvent } from '#shared/contract/index.ts'

export function useEvent<Type extends WindowEvent['type']>(
  type: Type,
  listener: (event: Extract<WindowEvent, { type: Type }>) => void,
): void {
  onScopeDispose(
    listen((event) => event.type === type && listener(event as Extract<WindowEvent, { type: Type }>)),
  )
}
