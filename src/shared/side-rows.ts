import { SIDE, type RunArtifacts, type Samples } from './records.ts'
import { samplesOn } from './stored-models.ts'

/** One side of a run, for one target, in the order of `positions`. */
export interface SideRows {
  /** Times for a time series, and row numbers otherwise. */
  positions: Float64Array
  actual: Float64Array
  predicted: Float64Array
}

/** `output` is a place in `samples.targets`, which for a series lists `horizon` steps of each target. */
export function sideRows(
  { rowNumbers, actual, timeline }: Samples,
  { sides, predicted, model }: RunArtifacts,
  side: 'train' | 'test',
  output: number,
): SideRows {
  const step = output % (model.series?.horizon ?? 1)
  const positionOf = (sample: number): number =>
    timeline ? timeline.times[timeline.starts[sample] + step] : rowNumbers[sample]
  const members = samplesOn(sides, SIDE[side])
  const isInOrder = members.every((sample, i) => i === 0 || positionOf(members[i - 1]) <= positionOf(sample))
  if (!isInOrder) members.sort((a, b) => positionOf(a) - positionOf(b))
  const gather = (valueOf: (sample: number) => number): Float64Array => {
    const values = new Float64Array(members.length)
    for (let i = 0; i < values.length; i++) values[i] = valueOf(members[i])
    return values
  }
  return {
    positions: gather(positionOf),
    actual: gather((sample) => actual[output][sample]),
    predicted: gather((sample) => predicted[output][sample]),
  }
}
