import { onScopeDispose } from 'vue'
import type { ChosenFile } from '#shared/contract/files.ts'

type Receiver = (file: ChosenFile) => void

const receivers: Receiver[] = []

/** Takes the files dropped anywhere on the window, ahead of any receiver that was there before. */
export function useDroppedFile(receiver: Receiver): void {
  receivers.push(receiver)
  onScopeDispose(() => receivers.splice(receivers.indexOf(receiver), 1))
}

export function openDropped(file: ChosenFile): void {
  receivers.at(-1)?.(file)
}
