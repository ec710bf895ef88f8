import { Notification, type BrowserWindow } from 'electron'
import type { Studio } from '#main/services/studio.ts'
import type { WindowEvent } from '#shared/contract/index.ts'
import { desktopText } from '#shared/locales/desktop.ts'
import type { Status } from '#shared/records.ts'
import { log } from './log.ts'
import { t } from './preferences.ts'
import { bringToFront } from './window.ts'

const NO_PROGRESS_BAR = -1

/** Tells a user who is in another program how training goes: in the task bar, and by a notice at the end. */
export function signalTraining(
  window: BrowserWindow,
  studio: Studio,
  send: (event: WindowEvent) => void,
): void {
  /** Those that ran long enough to get an estimate. */
  const longExperiments = new Set<number>()

  async function announce(id: number, status: Status, wasLong: boolean): Promise<void> {
    const { name } = await studio.call('experiments.get', id)
    if (status === 'failed') {
      const runs = await studio.call('runs.list', { experiment: id })
      const errors = runs.flatMap((run) => (run.status === 'done' ? [] : (run.error ?? [])))
      log.warn(`Experiment ${id} failed: ${errors.at(-1)?.en}`)
    }
    if (!wasLong || status === 'cancelled' || window.isDestroyed() || window.isFocused()) return
    const title = t(status === 'done' ? desktopText.experimentDone : desktopText.experimentFailed)
    new Notification({ title, body: name })
      .on('click', () => {
        bringToFront(window)
        send({ type: 'navigate', path: `/runs/experiment/${id}` })
      })
      .show()
  }

  studio.listen((event) => {
    if (window.isDestroyed()) return
    if (event.type === 'training') {
      window.setProgressBar(event.fraction)
      if (event.secondsLeft !== null) longExperiments.add(event.experiment)
    } else if (event.type === 'trainingEnded') {
      window.setProgressBar(NO_PROGRESS_BAR)
      announce(event.experiment, event.status, longExperiments.delete(event.experiment)).catch(log.warn)
    }
  })
}
