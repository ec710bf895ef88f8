import { onWatcherCleanup, shallowReactive, shallowRef, watchEffect } from 'vue'
import { toFailure, type Failure } from '#shared/errors.ts'
import { useEvent } from './use-event.ts'

export interface Query<Value> {
  /** Undefined until the first answer. It stays while a newer one loads. */
  value: Value | undefined
  failure: Failure | null
  loading: boolean
  reload(): void
}

/**
 * Loads again when anything changes that `load` read before its first `await`, and, if `live`, when the
 * workspace changes. An overtaken answer is dropped, and its signal aborts.
 */
export function useQuery<Value>(
  load: (signal: AbortSignal) => Promise<Value>,
  { live = true } = {},
): Query<Value> {
  const reloads = shallowRef(0)
  const query = shallowReactive<Query<Value>>({
    value: undefined,
    failure: null,
    loading: true,
    reload: () => reloads.value++,
  })
  let stale = false

  function settle(outcome: Partial<Query<Value>>): void {
    Object.assign(query, { failure: null, loading: false }, outcome)
    if (stale) query.reload()
  }

  watchEffect(() => {
    void reloads.value
    const controller = new AbortController()
    const { signal } = controller
    onWatcherCleanup(() => controller.abort())
    stale = false
    query.loading = true
    load(signal).then(
      (value) => signal.aborted || settle({ value }),
      (error: unknown) => signal.aborted || settle({ failure: toFailure(error) }),
    )
  })

  // A load under way is left to finish, or a stream of changes would starve the page.
  if (live) useEvent('changed', () => (query.loading ? (stale = true) : query.reload()))
  return query
}
