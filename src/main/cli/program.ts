import { Command, CommanderError } from 'commander'
import type { Spawn } from '#main/services/jobs.ts'
import { openStudio, type Studio } from '#main/services/studio.ts'
import { workspaceFolder } from '#main/services/workspace.ts'
import { APP_VERSION } from '#shared/about.ts'
import { toFailure, type FailureKind } from '#shared/errors.ts'
import { toPath } from './arguments.ts'
import { addBackups } from './backups.ts'
import { addCompare } from './compare.ts'
import { addForecast } from './forecast.ts'
import { addInspect } from './inspect.ts'
import { addExport, addFinalize } from './models.ts'
import { addPredict } from './predict.ts'
import { addRuns } from './runs.ts'
import type { AddCommands, Session } from './session.ts'
import { notify, watchOutput } from './terminal.ts'
import { addTraining } from './train.ts'

const COMMANDS: AddCommands[] = [
  addTraining,
  addInspect,
  addRuns,
  addCompare,
  addFinalize,
  addPredict,
  addForecast,
  addExport,
  addBackups,
]

const EXIT_STATUS: Record<FailureKind, number> = { system: 1, input: 2, cancelled: 130 }

/** Runs one command, and returns its exit status. */
export async function runCommandLine(args: string[], spawn: Spawn): Promise<number> {
  const program = new Command('gwo-elm')
    .description('Regression with a GWO-tuned Extreme Learning Machine. With no command, opens the window.')
    .version(APP_VERSION)
    .option('--json', 'print the result as JSON')
    .option(
      '--workspace <folder>',
      'where runs are stored (default: GWO_ELM_WORKSPACE, or your data folder)',
      toPath,
    )
    .configureHelp({ showGlobalOptions: true })
    .exitOverride()

  let studio: Studio | undefined
  let interrupted = false
  function openSession(): Session {
    const { json = false, workspace } = program.opts<{ json?: boolean; workspace?: string }>()
    studio = openStudio(workspaceFolder(workspace), spawn)
    return { ...studio, json }
  }
  function interrupt(): void {
    interrupted = true
    void studio?.close()
  }

  // The launcher's channel disconnects if the launcher is killed.
  for (const event of ['SIGINT', 'SIGTERM', 'disconnect']) process.on(event, interrupt)
  process.channel?.unref()
  for (const addCommands of COMMANDS) addCommands(program, openSession)
  const confirmOutput = watchOutput()
  try {
    await program.parseAsync(args, { from: 'user' })
    await confirmOutput()
    return 0
  } catch (error) {
    // Commander has already printed its help or its complaint.
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT_STATUS.input
    const failure = toFailure(error)
    notify([interrupted ? { en: 'Interrupted. Finished runs are saved.' } : failure])
    return EXIT_STATUS[interrupted ? 'cancelled' : failure.kind]
  } finally {
    await studio?.close()
  }
}
