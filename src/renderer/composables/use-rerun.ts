import { useRouter } from 'vue-router'
import { call } from '#renderer/api.ts'
import { useAction, type Action } from './use-action.ts'

/** Repeats an experiment from its record, and opens the new one. */
export function useRerun(): Action<[experiment: number]> {
  const router = useRouter()
  return useAction(async (id) => {
    const started = await call('experiments.rerun', { id })
    await router.push(`/runs/experiment/${started.id}`)
  })
}
