import { getChosen, resultReader } from '#main/store/comparison.ts'
import type { comparisonCalls } from '#shared/contract/comparison.ts'
import type { Handlers } from './dispatch.ts'

/** On demand, so that other commands start without the distributions. */
const statistics = (): Promise<typeof import('#shared/comparison/compare.ts')> =>
  import('#shared/comparison/compare.ts')

export const comparisonHandlers: Handlers<typeof comparisonCalls> = {
  async 'comparison.summary'({ against, ...selection }, { workspace }) {
    return (await statistics()).compare(getChosen(workspace.db, selection), against)
  },

  async 'comparison.withCharts'({ against, target, ...selection }, { workspace: { db } }) {
    return (await statistics()).compareWithCharts(
      getChosen(db, selection),
      { against, target },
      resultReader(db),
    )
  },
}
