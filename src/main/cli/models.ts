import { extname } from 'node:path'
import { Option } from 'commander'
import { AppError, cancellation } from '#shared/errors.ts'
import { modelMessages } from '#shared/locales/models.ts'
import { EXPORT_EXTENSIONS, EXPORT_FORMATS, type ExportFormat } from '#shared/model-file.ts'
import { METHODS, type Method } from '#shared/settings.ts'
import { counted, formatNumber } from '#shared/text.ts'
import { toPositiveInteger } from './arguments.ts'
import { runAsJson, waitWithProgress } from './experiment-output.ts'
import { MODEL_HELP, modelOf } from './model-arguments.ts'
import { addForceOption, outputFile, type AddCommands } from './session.ts'
import { print, printJson, printTable } from './terminal.ts'
import { threadsOption } from './training-options.ts'

export const addFinalize: AddCommands = (program, openSession) => {
  program
    .command('finalize')
    .description("train the final model on all of an experiment's rows, as a new run")
    .argument('<experiment>', 'its id', toPositiveInteger)
    .addOption(new Option('--method <name>', 'one that the experiment tested').choices(METHODS))
    .addOption(threadsOption())
    .action(async (experiment: number, flags: { method?: Method; threads?: number }) => {
      const session = openSession()
      const { methods } = (await session.call('experiments.get', experiment)).settings
      if (!flags.method && methods.length > 1)
        throw new AppError(modelMessages.chooseMethod({ id: experiment, methods }))
      const { method = methods[0], threads } = flags
      const { id } = await session.call('models.finalize', { experiment, method, threads })
      await waitWithProgress(session, experiment)
      const run = await session.call('runs.get', id)
      if (run.status !== 'done') throw run.error ? new AppError(run.error, run.error.kind) : cancellation()

      const { targets, series, assessment, heldOutRows } = await session.call('models.get', { run: id })
      const errors = (assessment?.metrics ?? []).map((metrics, i) => [targets[i].name, metrics] as const)
      if (session.json) {
        const json = runAsJson(run)
        return printJson({ experiment, runs: [json], estimate: Object.fromEntries(errors), heldOutRows })
      }
      print(
        `Run ${id} is the final ${method} model of experiment ${experiment}, trained on all ${counted(run.trainRows, 'row')}.`,
      )
      print(`The error to expect, from the ${counted(heldOutRows, 'row')} that the experiment held out:`)
      const lines = errors.map(([name, { rmse, mae, r2 }]) => [name, ...[rmse, mae, r2].map(formatNumber)])
      printTable([['target', 'RMSE', 'MAE', 'R²'], ...lines])
      const use = series ? `forecast ${id}` : `predict ${id} FILE`
      print(`Use it with "gwo-elm ${use}" or "gwo-elm export ${id} --output model.py".`)
    })
}

export const addExport: AddCommands = (program, openSession) => {
  const command = program
    .command('export')
    .description('write a model as JSON, ONNX, Python, MATLAB, C or an Excel workbook')
    .argument('<model>', MODEL_HELP)
    .addOption(new Option('--format <name>', "default: by the output's ending").choices(EXPORT_FORMATS))
    .requiredOption('--output <file>', 'where to write it')
  addForceOption(command).action(
    async (
      model: string,
      { output, force, ...flags }: { output: string; format?: ExportFormat; force?: boolean },
    ) => {
      const session = openSession()
      const ending = extname(output).slice(1).toLowerCase()
      const format = flags.format ?? EXPORT_FORMATS.find((name) => EXPORT_EXTENSIONS[name] === ending)
      if (!format) throw new AppError(modelMessages.chooseFormat({ formats: EXPORT_FORMATS }))
      const file = outputFile(session, output, force)
      await session.call('models.export', { model: modelOf(session, model), format, file })
      if (session.json) printJson({ output })
      else print(`Wrote ${output}`)
    },
  )
}
