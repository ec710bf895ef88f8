import { AppError, cancellation } from '#shared/errors.ts'
import { trainingText } from '#shared/locales/training.ts'
import type { MetricName } from '#shared/metrics.ts'
import type { Experiment, FinishedRun, Run } from '#shared/records.ts'
import { quantile } from '#shared/descriptive.ts'
import { counted, formatNumber } from '#shared/text.ts'
import type { Session } from './session.ts'
import { notify, percent, print, printJson, printTable, showProgress } from './terminal.ts'

/** Shows an experiment's notices and progress until it ends. Throws unless it ends well. */
export async function followExperiment(session: Session, started: Experiment): Promise<Experiment> {
  notify(started.notices)
  const ended = await waitWithProgress(session, started.id)
  notify(ended.notices.slice(started.notices.length))
  if (ended.error) throw new AppError(ended.error, ended.error.kind)
  if (ended.status !== 'done') throw cancellation()
  return ended
}

export async function waitWithProgress(session: Session, experiment: number): Promise<Experiment> {
  const stopListening = session.listen((event) => {
    if (event.type !== 'training') return
    const timeLeft = event.secondsLeft === null ? '' : `, ${trainingText.timeLeft(event.secondsLeft).en}`
    showProgress(`Training ${percent(event.fraction)}${timeLeft}`)
  })
  const ended = await session.call('experiments.wait', experiment).finally(stopListening)
  showProgress('')
  return ended
}

/** Every run has the documented keys, whether or not it finished. */
export function runAsJson(run: Run): object {
  return run.status === 'done'
    ? run
    : { ...run, evaluations: null, seconds: null, metrics: null, error: run.error?.en ?? null }
}

export async function printExperiment(session: Session, { id, name, settings }: Experiment): Promise<void> {
  const runs = await session.call('runs.list', { experiment: id })
  if (session.json) return printJson({ experiment: id, settings, runs: runs.map(runAsJson) })
  const byMethod = [
    ...Map.groupBy(
      runs.filter((run) => run.status === 'done'),
      ({ method }) => method,
    ),
  ]
  const [first] = byMethod[0][1]
  const splits = byMethod[0][1].length
  print(
    `Experiment ${id}: ${name} (${counted(first.trainRows, 'training row')}, ${counted(first.testRows, 'test row')})`,
  )
  for (const target of Object.keys(first.metrics.train)) {
    print()
    const heading = [target, 'train MSE', 'test MSE', 'test RMSE', 'test MAE', 'test R²', 'seconds']
    printTable([heading, ...byMethod.map(([method, group]) => [method, ...medianFigures(group, target)])])
  }
  print()
  if (splits === 1) print(`${trainingText.singleSplit.en} Use --repeats 10 to see how much.`)
  else
    print(
      `Medians over ${splits} runs a method. "gwo-elm compare ${id}" tells whether the differences are real.`,
    )
}

function medianFigures(runs: FinishedRun[], target: string): string[] {
  const of = (side: 'train' | 'test', metric: MetricName): (number | null)[] =>
    runs.map(({ metrics }) => metrics[side][target][metric])
  const figures = [
    of('train', 'mse'),
    of('test', 'mse'),
    of('test', 'rmse'),
    of('test', 'mae'),
    of('test', 'r2'),
    runs.map(({ seconds }) => seconds),
  ]
  return figures.map((values) =>
    formatNumber(values.includes(null) ? null : quantile(values as number[], 0.5)),
  )
}
