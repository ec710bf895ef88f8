import { useEventListener } from '@vueuse/core'
import { onScopeDispose } from 'vue'
import { t } from '#renderer/appearance.ts'
import type { TableSource } from '#shared/contract/files.ts'
import { importText } from '#shared/locales/importing.ts'

type Receiver = (source: TableSource) => void

const receivers: Receiver[] = []

/** Takes the cells pasted outside any text field, ahead of any receiver that was there before. */
export function usePastedCells(receiver: Receiver): void {
  receivers.push(receiver)
  onScopeDispose(() => receivers.splice(receivers.indexOf(receiver), 1))
  useEventListener(document, 'paste', ({ target, clipboardData }) => {
    if (receivers.at(-1) !== receiver || (target as Element).matches?.('input, textarea')) return
    const pasted = clipboardData?.getData('text/plain') ?? ''
    if (/[\t\n]/.test(pasted.trim())) receiver({ pasted, name: t(importText.pastedCells) })
  })
}
