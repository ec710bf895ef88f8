/** Trainings take turns, because each of them uses every core. Each is known by its experiment's id. */
export interface Queue {
  /** `work` starts at once if it is cancelled before its turn, with its signal already aborted. */
  add(experiment: number, work: (signal: AbortSignal) => Promise<void>): void
  cancel(experiment: number): void
  /** Settles when the experiment has no more work here; rejects if its end could not be recorded. */
  wait(experiment: number): Promise<void>
  isBusy(): boolean
  cancelAll(): Promise<void>
}

interface Entry {
  experiment: number
  controller: AbortController
  ended: Promise<void>
}

export function createQueue(): Queue {
  const entries = new Set<Entry>()
  const entriesOf = (experiment: number): Entry[] =>
    [...entries].filter((entry) => entry.experiment === experiment)
  const allEnded = (): Promise<unknown> => Promise.allSettled([...entries].map(({ ended }) => ended))

  return {
    add(experiment, work) {
      const controller = new AbortController()
      const cancelled = new Promise((resolve) => controller.signal.addEventListener('abort', resolve))
      const ended = Promise.race([allEnded(), cancelled]).then(() => work(controller.signal))
      const entry = { experiment, controller, ended }
      const forget = (): boolean => entries.delete(entry)
      entries.add(entry)
      ended.then(forget, forget)
    },
    cancel(experiment) {
      for (const { controller } of entriesOf(experiment)) controller.abort()
    },
    async wait(experiment) {
      await Promise.all(entriesOf(experiment).map(({ ended }) => ended))
    },
    isBusy: () => entries.size > 0,
    async cancelAll() {
      for (const { controller } of entries) controller.abort()
      await allEnded()
    },
  }
}
