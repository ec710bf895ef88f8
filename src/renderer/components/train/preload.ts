import { createSingletonPromise } from '@vueuse/core'

const idle = (): Promise<unknown> => new Promise((resolve) => requestIdleCallback(resolve))

/** Readies the pages that come after Train, so that a click does not wait for their code. */
export const preloadResults = createSingletonPromise(async () => {
  await idle()
  await import('#renderer/views/ExperimentView.vue')
  const { rehearseChart } = await import('#renderer/charts/rehearse.ts')
  await idle()
  rehearseChart()
  await Promise.all([import('#renderer/views/RunsView.vue'), import('#renderer/views/RunView.vue')])
})
