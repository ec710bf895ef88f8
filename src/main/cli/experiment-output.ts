import { AppError, cancellation } from '#shared/errors.ts'
import {
  aboutTarget,
  HEADLINE_NAMES,
  headlineFigures,
  gainOverPersistence,
  singleSplitCaveat,
  testedByMethod,
  warningsAbout,
} from '#shared/findings.ts'
import { describeSplit } from '#shared/locales/results.ts'
import { trainingText } from '#shared/locales/training.ts'
import type { Experiment, Run } from '#shared/records.ts'
import { counted, formatNumber } from '#shared/text.ts'
import type { Session } from './session.ts'
import { english, notify, percent, print, printJson, printTable, showProgress } from './terminal.ts'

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

/** `more` adds keys to the JSON. */
export async function printExperiment(
  session: Session,
  { id, name, settings }: Experiment,
  more: object = {},
): Promise<void> {
  const runs = await session.call('runs.list', { experiment: id })
  const warnings = settings.targets.flatMap((target) =>
    warningsAbout(runs, runs, settings, target).map((words) => aboutTarget(words, target, settings).en),
  )
  const caveat = singleSplitCaveat(settings)
  if (session.json) {
    return printJson({
      experiment: id,
      ...more,
      settings,
      singleSplit: caveat !== null,
      warnings,
      runs: runs.map(runAsJson),
    })
  }

  const byMethod = testedByMethod(runs, settings)
  const [[, firstRuns]] = byMethod
  const { trainRows, testRows } = firstRuns[0]
  const sizes =
    settings.folds === null
      ? `${counted(trainRows, 'training row')}, ${counted(testRows, 'test row')}`
      : describeSplit(settings).en
  print(`Experiment ${id}: ${name} (${sizes})`)
  for (const target of settings.targets) {
    print()
    printTable([
      [target, ...english(HEADLINE_NAMES)],
      ...byMethod.map(([method, own]) => [method, ...headlineFigures(own, target).map(formatNumber)]),
    ])
  }
  print()
  for (const target of settings.targets) {
    const gain = gainOverPersistence(runs, settings, target)
    if (gain) print(aboutTarget(gain, target, settings).en)
  }
  for (const warning of warnings) print(warning)
  if (caveat) print(settings.repeats === 1 ? `${caveat.en} Use --repeats 10 to see how much.` : caveat.en)
  if (firstRuns.length > 1) {
    print(
      `Medians over ${firstRuns.length} runs a method. "gwo-elm compare ${id}" tells whether the differences are real.`,
    )
  }
}
