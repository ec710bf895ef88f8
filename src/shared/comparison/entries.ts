import { splitOf } from '../findings.ts'
import { comparisonMessages, comparisonText } from '../locales/comparison.ts'
import { methodNames } from '../locales/methods.ts'
import type { Experiment, FinishedRun, Run } from '../records.ts'
import { METHODS, planRuns, type Method } from '../settings.ts'
import type { Message } from '../text.ts'
import type { Entry } from './records.ts'

/** The runs that the user ticked in one experiment: all of them, if `isWhole`. */
export interface Chosen {
  experiment: Experiment
  runs: Run[]
  isWhole: boolean
}

/** Up to this many ticked runs get a line each. More are summed up by experiment and method. */
const MOST_SINGLE_RUNS = 12

/** The runs of splits that every method finished, so that a cancelled experiment's means stay comparable. */
function completeSplits(runs: FinishedRun[]): FinishedRun[] {
  const methods = new Set(runs.map(({ method }) => method)).size
  const splits = Map.groupBy(runs, splitOf).values()
  const complete = [...splits].filter((split) => split.length === methods).flat()
  return complete.length > 0 ? complete : runs
}

export function gatherEntries(chosen: Chosen[]): { entries: Entry[]; cautions: Message[] } {
  const ticked = chosen.flatMap(({ runs, isWhole }) => (isWhole ? [] : runs))
  const areSingle = ticked.length <= MOST_SINGLE_RUNS
  const cautions: Message[] = []
  const untested = ticked.filter((run) => run.status !== 'done' || run.testRows === 0).length
  if (untested > 0) cautions.push(comparisonMessages.untestedRuns({ count: untested }))
  if (!areSingle) cautions.push(comparisonMessages.tickedRuns())

  const variants = new Map<Method, number>()
  const entries = chosen.flatMap(({ experiment, runs: all, isWhole }) => {
    const { id, settings } = experiment
    const tested = all.filter((run) => run.status === 'done').filter(({ testRows }) => testRows > 0)
    const used = isWhole ? completeSplits(tested) : tested
    const planned = planRuns(settings).length
    if (isWhole && used.length < planned)
      cautions.push(comparisonMessages.incomplete({ id, used: used.length, planned }))

    const isSingle = areSingle && !isWhole
    const groups = Map.groupBy(used, (run) => (isSingle ? `run:${run.id}` : `${id}:${run.method}`))
    return Array.from(groups, ([key, runs]): Entry => {
      const [{ method }] = runs
      const variant = variants.get(method) ?? 0
      variants.set(method, variant + 1)
      const grouped = chosen.length > 1 ? comparisonText.inExperiment(method, id) : methodNames[method]
      return {
        key,
        label: isSingle ? comparisonText.singleRun(runs[0]) : grouped,
        method,
        variant,
        experiment,
        runs,
      }
    }).sort((a, b) => METHODS.indexOf(a.method) - METHODS.indexOf(b.method))
  })
  return { entries, cautions }
}
