import { NButton, useDialog, useMessage } from 'naive-ui'
import { h, type VNode } from 'vue'
import { call } from '#renderer/api.ts'
import { t } from '#renderer/appearance.ts'
import { UNDO_SECONDS, type Selection } from '#shared/history.ts'
import { historyText } from '#shared/locales/history.ts'
import { shellText } from '#shared/locales/shell.ts'
import type { Text } from '#shared/text.ts'
import { useAction, type Action } from './use-action.ts'

/** Well within the time for which a deletion can be undone. */
const UNDO_OFFERED_MS = (UNDO_SECONDS / 3) * 1000

/** Deletes at once and offers to undo it. It asks first only where a model or a training is at stake. */
export function useDeletion(afterwards?: () => unknown): Action<[Selection]> {
  const dialog = useDialog()
  const message = useMessage()
  const restore = useAction((runs: number[]) => call('history.restore', runs))

  /** Whether the models go too, or null if the user thinks better of it. */
  async function ask(selection: Selection): Promise<boolean | null> {
    const { runs, models, training } = await call('history.atStake', selection)
    if (models + training === 0) return false
    const hasOthers = runs > models
    const { promise, resolve } = Promise.withResolvers<boolean | null>()
    const answer = (label: Text, withModels: boolean | null, type?: 'primary' | 'error'): VNode => {
      const onClick = (): void => (resolve(withModels), question.destroy())
      return h(NButton, { type, secondary: type === 'error', onClick }, () => t(label))
    }
    const stakes = [
      training > 0 && historyText.stopsTraining(training),
      models > 0 && historyText.holdsModels(models),
    ]
    const question = dialog.warning({
      title: t(historyText.confirmDelete),
      style: 'width: 600px',
      content: () => stakes.map((words) => words && h('p', t(words))),
      action: () => [
        answer(shellText.cancel, null),
        models > 0 && answer(hasOthers ? historyText.deleteModels : shellText.delete, true, 'error'),
        hasOthers && answer(models > 0 ? historyText.keepModels : shellText.delete, false, 'primary'),
      ],
      onAfterLeave: () => resolve(null),
    })
    return promise
  }

  return useAction(async (selection) => {
    const withModels = await ask(selection)
    if (withModels === null) return
    const runs = await call('history.delete', { ...selection, withModels })
    await afterwards?.()
    if (runs.length === 0) return
    const onClick = (): Promise<void> => (notice.destroy(), restore.run(runs))
    const notice = message.success(
      () => [
        t(historyText.deleted(runs.length)),
        h(NButton, { text: true, type: 'primary', style: 'margin-left: 16px', onClick }, () =>
          t(historyText.undo),
        ),
      ],
      { closable: true, duration: UNDO_OFFERED_MS },
    )
  })
}
