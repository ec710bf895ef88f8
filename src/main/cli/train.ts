import type { ReadOptions } from '#shared/reading.ts'
import type { Dataset } from '#shared/records.ts'
import { DEMO_REQUEST } from '#shared/samples.ts'
import type { SettingsRequest } from '#shared/settings.ts'
import { given } from './arguments.ts'
import { followExperiment, printExperiment } from './experiment-output.ts'
import {
  addReadingOptions,
  checkKindsApply,
  splitReadingFlags,
  type ReadingFlags,
} from './reading-options.ts'
import { fileToRead, progressOf, type AddCommands, type Session } from './session.ts'
import { notify } from './terminal.ts'
import { addTrainingOptions, type TrainingFlags } from './training-options.ts'

export const addTraining: AddCommands = (program, openSession) => {
  const demo = program.command('demo').description('run the reference experiment on generated data')
  addTrainingOptions(demo).action(async (flags: TrainingFlags) => {
    const session = openSession()
    const { testSize, ...otherDefaults } = DEMO_REQUEST
    const hasOwnSplit = flags.folds !== undefined || flags.testFile !== undefined
    const defaults = hasOwnSplit ? otherDefaults : { ...otherDefaults, testSize }
    await runAndPrint(
      session,
      await session.call('datasets.addSample', 'reference'),
      { ...defaults, ...flags },
      {},
    )
  })

  const train = program
    .command('train')
    .description('import a file, run an experiment, store and print it')
    .argument('<file>')
  addReadingOptions(addTrainingOptions(train)).action(
    async (path: string, allFlags: TrainingFlags & ReadingFlags) => {
      const session = openSession()
      const [options, flags] = splitReadingFlags(allFlags)
      const dataset = await importFile(session, path, options)
      checkKindsApply(options, dataset.columns)
      await runAndPrint(session, dataset, flags, options)
    },
  )
}

async function importFile(session: Session, path: string, options: ReadOptions): Promise<Dataset> {
  const dataset = await session.call(
    'datasets.import',
    { source: fileToRead(session, path), options },
    progressOf('Reading'),
  )
  notify(dataset.notices)
  return dataset
}

async function runAndPrint(
  session: Session,
  dataset: Dataset,
  flags: TrainingFlags,
  options: ReadOptions,
): Promise<void> {
  const { target, input, testFile, name, threads, ...settings } = flags
  const testDataset = testFile === undefined ? undefined : (await importFile(session, testFile, options)).id
  const request: SettingsRequest = given({ ...settings, targets: target, inputs: input, testDataset })
  const started = await session.call('experiments.start', { dataset: dataset.id, request, name, threads })
  await printExperiment(session, await followExperiment(session, started))
}
