import { quantile, standardDeviation } from '../descriptive.ts'
import { SIDE, type Curve, type FinishedRun, type RunArtifacts, type Samples } from '../records.ts'
import { sideRows } from '../side-rows.ts'
import { samplesOn } from '../stored-models.ts'
import { taskOf, type Contender } from './pairing.ts'
import type { ComparisonCharts, Overlay, TaylorPoint } from './records.ts'

/** The large results, which are read only as far as the charts need them. */
export interface Results {
  samples(experiment: number): Samples
  artifacts(run: number): RunArtifacts
  predictions(run: number, outputs: number): Pick<RunArtifacts, 'sides' | 'predicted'>
  curve(run: number): Curve
}

const MOST_OVERLAID = 12

/** How many stored predictions a Taylor diagram reads before it settles for fewer runs an entry. */
const TAYLOR_VALUES = 2_000_000

export function chartData(contenders: Contender[], reference: Contender, results: Results): ComparisonCharts {
  const curves = contenders.map(({ key, runs }) => ({ key, curves: runs.map(({ id }) => results.curve(id)) }))
  return {
    curves: curves.filter((each) => each.curves[0].fitness.length > 0),
    overlay: overlay(contenders, reference, results),
    taylor: contenders.flatMap((contender) =>
      taylorPoint(contender, TAYLOR_VALUES / contenders.length, results),
    ),
  }
}

/** The place of the target, or of its first step ahead, among the model's outputs. */
function firstOutput({ experiment: { settings }, target }: Contender): number {
  return settings.targets.indexOf(target) * settings.horizon
}

/** On the reference's split that most entries share. The earliest wins a tie, whatever its results. */
function overlay(contenders: Contender[], reference: Contender, results: Results): Overlay {
  const peers = [
    reference,
    ...contenders.filter((each) => each !== reference && taskOf(each) === taskOf(reference)),
  ]
  const splits = peers.map(({ runs }) => Map.groupBy(runs, ({ splitHash }) => splitHash))
  const sharers = ({ splitHash }: FinishedRun): number => splits.filter((own) => own.has(splitHash)).length
  const { id, splitHash, seed, fold } = reference.runs.reduce((best, run) =>
    sharers(run) > sharers(best) ? run : best,
  )
  const drawn = peers
    .flatMap((peer, i) => {
      const runs = splits[i].get(splitHash)
      return runs ? { peer, run: runs.find((run) => run.seed === seed) ?? runs[0] } : []
    })
    .slice(0, MOST_OVERLAID)
    .map(({ peer, run }) => ({
      key: peer.key,
      ...sideRows(results.samples(run.experiment), results.artifacts(run.id), 'test', firstOutput(peer)),
    }))
  const [{ positions, actual }] = drawn
  return {
    ...{ seed, fold, positions, actual },
    target: results.samples(reference.experiment.id).targets[firstOutput(reference)],
    time: results.artifacts(id).model.series?.time ?? null,
    // Runs on the same rows may have put them in another order, as a series does by its clock.
    predicted: drawn
      .filter((rows) => rows.actual.every((value, i) => value === actual[i]))
      .map(({ key, predicted }) => ({ key, values: predicted })),
  }
}

function taylorPoint(contender: Contender, mostValues: number, results: Results): TaylorPoint[] {
  const { key, experiment, target, runs } = contender
  const { actual } = results.samples(experiment.id)
  const { horizon } = experiment.settings
  const read = runs.slice(0, Math.max(1, mostValues / (actual.length * actual[0].length)))
  const figures = read.flatMap(({ id, metrics }) => {
    const { sides, predicted } = results.predictions(id, actual.length)
    const members = samplesOn(sides, SIDE.test)
    const spreadOf = (outputs: Float64Array[]): number => {
      const values = new Float64Array(members.length * horizon)
      for (let step = 0; step < horizon; step++) {
        const output = outputs[firstOutput(contender) + step]
        for (let i = 0; i < members.length; i++) values[step * members.length + i] = output[members[i]]
      }
      return standardDeviation(values)
    }
    const spreadRatio = spreadOf(predicted) / spreadOf(actual)
    // Constant predictions have no correlation, but lie at the origin whatever the angle.
    return Number.isFinite(spreadRatio) ? { spreadRatio, correlation: metrics.test[target].r ?? 0 } : []
  })
  if (figures.length === 0) return []
  const median = (name: 'correlation' | 'spreadRatio'): number =>
    quantile(
      figures.map((each) => each[name]),
      0.5,
    )
  return [
    { key, runs: figures.length, correlation: median('correlation'), spreadRatio: median('spreadRatio') },
  ]
}
