import { createSharedComposable } from '@vueuse/core'
import { computed, shallowReactive, type ComputedRef } from 'vue'
import { call } from '#renderer/api.ts'
import type { TrainingEvent } from '#shared/contract/index.ts'
import type { ActiveExperiment } from '#shared/history.ts'
import { trainingText } from '#shared/locales/training.ts'
import type { Text } from '#shared/text.ts'
import { useEvent } from './use-event.ts'
import { useQuery } from './use-query.ts'

export interface Training extends ActiveExperiment {
  fraction: number
  /** Its place in the queue, or the time left. */
  standing: Text
}

/** The experiments that are queued or training, in any process. */
export const useTraining = createSharedComposable((): ComputedRef<Training[]> => {
  const active = useQuery(() => call('experiments.active'))
  const latest = shallowReactive(new Map<number, TrainingEvent>())
  useEvent('training', (event) => latest.set(event.experiment, event))
  useEvent('trainingEnded', ({ experiment }) => latest.delete(experiment))

  return computed(() => {
    const experiments = active.value ?? []
    const first = experiments.find(({ isHere }) => isHere)
    return experiments.map((experiment) => {
      const { fraction = experiment.finishedRuns / experiment.runs, secondsLeft = null } =
        latest.get(experiment.id) ?? {}
      const pace = secondsLeft === null ? trainingText.training : trainingText.timeLeft(secondsLeft)
      const standing = !experiment.isHere
        ? trainingText.elsewhere
        : experiment === first
          ? pace
          : trainingText.waiting
      return { ...experiment, fraction, standing }
    })
  })
})
