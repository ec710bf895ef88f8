import { describeFlags, predictionMessages, predictText } from '#shared/locales/prediction.ts'
import type { Prediction, PredictionReport } from '#shared/prediction.ts'
import { counted } from '#shared/text.ts'
import { addLevelOption, MODEL_HELP, modelOf, predictionsAsJson } from './model-arguments.ts'
import { addReadingOptions, splitReadingFlags, type ReadingFlags } from './reading-options.ts'
import { addForceOption, fileToRead, outputFile, progressOf, type AddCommands } from './session.ts'
import { english, notify, print, printJson } from './terminal.ts'

interface PredictFlags extends ReadingFlags {
  output?: string
  force?: boolean
  level: number
}

export const addPredict: AddCommands = (program, openSession) => {
  const command = program
    .command('predict')
    .description('predict every row of a file, with intervals and flags')
    .argument('<model>', MODEL_HELP)
    .argument('<file>')
    .option(
      '--output <file>',
      "a .csv or .xlsx file for the file's columns and the predictions (default: print CSV)",
    )
  addReadingOptions(addLevelOption(addForceOption(command))).action(
    async (model: string, path: string, flags: PredictFlags) => {
      const session = openSession()
      const [options, { output, force, level }] = splitReadingFlags(flags)
      const report = await session.call(
        'models.predict',
        {
          ...{ model: modelOf(session, model), source: fileToRead(session, path), options, level },
          output: output === undefined ? undefined : outputFile(session, output, force),
          returns: session.json ? 'values' : 'csv',
        },
        progressOf('Reading'),
      )
      const { rows, flagCounts: counts, scores, values, bytes } = report
      const notices = report.notices.concat(
        counts.any > 0 ? predictionMessages.rowsFlagged({ counts, rows }) : [],
      )
      notify(notices)
      if (values) return printJson({ ...asJson(report, values), notices: english(notices), output })
      notify(scores.map((score) => predictText.score(score)))
      if (bytes) printCsv(bytes)
      else print(`Wrote ${counted(rows, 'row')} to ${output}`)
    },
  )
}

function asJson({ scores }: PredictionReport, { targets, predicted, interval, flags }: Prediction): object {
  const described = flags.distinct.map((row) => describeFlags(row, 'en'))
  return {
    ...predictionsAsJson(targets, predicted, interval),
    flags: Array.from(flags.codes, (code) => described[code] ?? null),
    metrics: Object.fromEntries(scores.map(({ target, metrics }) => [target, metrics])),
    coverage: Object.fromEntries(scores.map(({ target, coverage }) => [target, coverage])),
  }
}

/** The decoder drops the byte-order mark, which Excel needs in a file and a pipe does not. */
function printCsv(bytes: Uint8Array): void {
  const text = new TextDecoder().decode(bytes)
  if (process.stdout.isTTY) for (const line of text.split('\r\n').slice(0, -1)) print(line)
  else process.stdout.write(text)
}
