import { AppError } from '#shared/errors.ts'
import { sampleMessages } from '#shared/locales/samples.ts'
import type { RunPlan, Settings } from '#shared/settings.ts'
import { MIN_TRAINING_ROWS, orderedFoldSize, testRowCount } from '#shared/split-sizes.ts'
import { indices } from './columns.ts'
import type { InnerFold } from './problem.ts'
import { createRandom, type Random } from './random.ts'
import type { ExperimentData } from './samples.ts'

/** Samples, in ascending order. */
export interface Split {
  train: Int32Array
  test: Int32Array
}

/**
 * Every split is a cut through a line on which each sample has a place. The samples of a group share
 * theirs, so no cut can part them, and a random split only shuffles the places first.
 */
interface Line {
  places: Int32Array
  length: number
}

/** Depends on the seed and the fold but not on the method, so all methods get the same rows. */
export function splitSamples(data: ExperimentData, settings: Settings, plan: Omit<RunPlan, 'method'>): Split {
  const { testSize, folds, group } = settings
  const all = indices(data.rows.length)
  if (testSize === 0) return { train: all, test: new Int32Array() }
  if (testSize === null && folds === null) {
    return { train: all.subarray(0, data.testFileStart), test: all.subarray(data.testFileStart) }
  }

  const { timeline } = data.samples
  const line = timeline
    ? { places: timeline.starts, length: timeline.times.length }
    : lineUp(data, all, settings, createRandom(plan.seed, 'split'))
  const needed = (folds ?? 1) + (folds === null || settings.split === 'ordered' ? 1 : 0)
  if (group !== null && line.length < needed) {
    throw new AppError(sampleMessages.tooFewGroups({ name: group, groups: line.length, needed }))
  }

  const [from, to] =
    folds === null
      ? [testStart(line, testSize ?? 0, group !== null), line.length]
      : foldBounds(line.length, folds, plan.fold ?? 0, settings)
  const { train, heldOut } = cut(line, from, to, settings)
  if (train.length < MIN_TRAINING_ROWS || heldOut.length === 0) {
    const sizes = { train: train.length, test: heldOut.length }
    throw new AppError(timeline ? sampleMessages.tooFewWindows(sizes) : sampleMessages.lopsidedGroups(sizes))
  }
  return { train, test: heldOut }
}

/**
 * Up to `count` folds inside the training samples `members`, as positions in that list. They keep groups
 * whole. After an ordered split they go back from the end, and each trains only on what came before it.
 * There are fewer, or none, when the samples or groups do not suffice.
 */
export function innerFolds(
  data: ExperimentData,
  members: Int32Array,
  settings: Settings,
  count: number,
  seed: number,
): InnerFold[] {
  const line = lineUp(data, members, settings, createRandom(seed, 'inner folds'))
  // The earlier half only ever trains: a fold with little before it would say more about that than the model.
  const eligible = settings.split === 'ordered' ? Math.floor(line.length / 2) : line.length
  const folds = Math.min(count, eligible)
  const edge = (fold: number): number => line.length - Math.floor((fold * eligible) / folds)
  return Array.from({ length: folds }, (_, fold) => cut(line, edge(fold + 1), edge(fold), settings)).filter(
    ({ train }) => train.length > 0,
  )
}

function lineUp({ groups }: ExperimentData, members: Int32Array, settings: Settings, random: Random): Line {
  const ranks = new Map<number, number>()
  const units = groups
    ? members.map((sample) => {
        if (!ranks.has(groups[sample])) ranks.set(groups[sample], ranks.size)
        return ranks.get(groups[sample]) ?? 0
      })
    : indices(members.length)
  const length = groups ? ranks.size : members.length
  if (settings.split === 'ordered') return { places: units, length }
  const shuffled = random.shuffle(indices(length))
  return { places: units.map((unit) => shuffled[unit]), length }
}

/** Whole groups rarely add up to the test size, so the cut falls where they come nearest to it. */
function testStart({ places, length }: Line, testSize: number, isGrouped: boolean): number {
  if (!isGrouped) return length - testRowCount(length, testSize)
  const sizes = new Int32Array(length)
  for (const place of places) sizes[place]++
  let start = length - 1
  let wanted = testRowCount(places.length, testSize) - sizes[start]
  while (start > 1 && sizes[start - 1] < 2 * wanted) wanted -= sizes[--start]
  return start
}

function foldBounds(length: number, folds: number, fold: number, { split }: Settings): [number, number] {
  const edge = (index: number): number =>
    split === 'ordered'
      ? length - (folds - index) * orderedFoldSize(length, folds)
      : Math.floor((index * length) / folds)
  return [edge(fold), edge(fold + 1)]
}

/** Holds out the places in [from, to). A window that reaches into them from before is on neither side. */
function cut({ places }: Line, from: number, to: number, { split, horizon }: Settings): InnerFold {
  const resume = split === 'ordered' ? Infinity : to
  return {
    train: indices(places.length, (i) => places[i] + horizon <= from || places[i] >= resume),
    heldOut: indices(places.length, (i) => places[i] >= from && places[i] < to),
  }
}
