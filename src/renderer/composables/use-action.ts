import { useMessage } from 'naive-ui'
import { shallowReactive } from 'vue'
import { call } from '#renderer/api.ts'
import { say, t } from '#renderer/appearance.ts'
import type { ChosenFile } from '#shared/contract/files.ts'
import { toFailure } from '#shared/errors.ts'
import { shellText } from '#shared/locales/shell.ts'

const ERROR_SHOWN_MS = 10_000

export interface Action<Args extends unknown[]> {
  run(...args: Args): Promise<void>
  pending: boolean
}

/** Something that the user sets off. If it fails, they are told why. */
export function useAction<Args extends unknown[]>(work: (...args: Args) => Promise<unknown>): Action<Args> {
  const message = useMessage()
  const action = shallowReactive<Action<Args>>({
    pending: false,
    async run(...args) {
      action.pending = true
      try {
        await work(...args)
      } catch (error) {
        const failure = toFailure(error)
        if (failure.kind !== 'cancelled')
          message.error(say(failure), { closable: true, duration: ERROR_SHOWN_MS, keepAliveOnHover: true })
      } finally {
        action.pending = false
      }
    },
  })
  return action
}

/** Asks where to save, has `write` fill the chosen file, and confirms it. */
export function useSave(): Action<
  [name: string, extension: string, write: (file: ChosenFile) => Promise<unknown>]
> {
  const message = useMessage()
  return useAction(async (name, extension, write) => {
    const file = await call('dialogs.save', { name, extension })
    if (!file) return
    await write(file)
    message.success(t(shellText.saved(file.name)))
  })
}
