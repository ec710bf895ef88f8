import { Option, type Command } from 'commander'
import {
  ACTIVATIONS,
  DEFAULTS,
  FITNESSES,
  METHODS,
  SCALINGS,
  SPLITS,
  type SettingsRequest,
} from '#shared/settings.ts'
import { repeatable, toList, toNumber, toNumberOrPercent, toNumbers, toPositiveInteger } from './arguments.ts'

/** The other flags are named as the settings are. */
export interface TrainingFlags extends Omit<SettingsRequest, 'targets' | 'inputs' | 'testDataset'> {
  target?: string[]
  input?: string[]
  testFile?: string
  name?: string
  threads?: number
}

export function threadsOption(): Option {
  return new Option('--threads <count>', 'never changes a result (default: all cores)').argParser(
    toPositiveInteger,
  )
}

export function addTrainingOptions(command: Command): Command {
  const oneOf = (choices: readonly string[]): string => choices.join(', ')
  return command
    .optionsGroup('Columns:')
    .option('--target <column>', 'what to predict (repeatable; default: the last numeric column)', repeatable)
    .option(
      '--input <column>',
      'what to predict from (repeatable; default: every other usable column)',
      repeatable,
    )
    .option('--ignore <column>', 'a column to leave out (repeatable)', repeatable)
    .optionsGroup('Test rows:')
    .option(
      '--test-size <size>',
      `a count of rows, a fraction below 1 or a percentage (default: ${DEFAULTS.testSize})`,
      toNumberOrPercent,
    )
    .option('--test-file <file>', 'take the test rows from another file')
    .option('--folds <k>', 'k-fold cross-validation', toNumber)
    .option('--group <column>', 'keep rows that share a value on one side')
    .option('--split <order>', `${oneOf(SPLITS)} (default: ordered for a table in date order)`)
    .option('--repeats <count>', `repeat with the seeds that follow (default: ${DEFAULTS.repeats})`, toNumber)
    .option('--seed <seed>', `the first repeat's seed (default: ${DEFAULTS.seed})`, toNumber)
    .optionsGroup('Time series:')
    .option('--lags <count>', 'forecast the target from this many of its past values', toNumber)
    .option('--horizon <steps>', `how many steps ahead (default: ${DEFAULTS.horizon})`, toNumber)
    .option('--time <column>', 'the column that orders the rows')
    .optionsGroup('Methods:')
    .option(
      '--methods <list>',
      `any of ${oneOf(METHODS)} (default for train: ${oneOf(DEFAULTS.methods)}, and persistence with --lags)`,
      toList,
    )
    .option(
      '--hidden <list>',
      'hidden neurons; several make a sweep (default: 20, or a quarter of the rows)',
      toNumbers,
    )
    .option('--activation <list>', `${oneOf(ACTIVATIONS)}; several make a sweep (default: sigmoid)`, toList)
    .option('--population <count>', `wolves in the pack (default: ${DEFAULTS.population})`, toNumber)
    .option('--iterations <count>', `rounds of the search (default: ${DEFAULTS.iterations})`, toNumber)
    .option('--ridge <lambda>', `penalty on the output weights (default: ${DEFAULTS.ridge})`, toNumber)
    .option('--scaling <name>', `${oneOf(SCALINGS)} (default: ${DEFAULTS.scaling})`)
    .option(
      '--fitness <name>',
      `${oneOf(FITNESSES)}: training error, or k-fold error inside the training rows`,
    )
    .option('--inner-folds <k>', `the k of that k-fold error (default: ${DEFAULTS.innerFolds})`, toNumber)
    .optionsGroup('Options:')
    .option('--name <name>', "the experiment's name (default: the dataset's)")
    .addOption(threadsOption())
}
