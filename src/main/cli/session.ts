import type { Command } from 'commander'
import type { Studio } from '#main/services/studio.ts'
import type { ChosenFile } from '#shared/contract/files.ts'
import type { CallOptions } from '#shared/contract/index.ts'
import { percent, showProgress } from './terminal.ts'

/** What a command works with. */
export interface Session extends Pick<Studio, 'folder' | 'call' | 'listen' | 'files'> {
  /** Whether `--json` was given. */
  json: boolean
}

/** Adds commands to the program. `session` may be called once the arguments are parsed. */
export type AddCommands = (program: Command, session: () => Session) => void

export function fileToRead({ files }: Session, path: string): ChosenFile {
  return files.choose(path, 'read')
}

export function addForceOption(command: Command): Command {
  return command.option('--force', 'replace the output file if it exists')
}

export function outputFile({ files }: Session, path: string, force = false): ChosenFile {
  return files.choose(path, force ? 'replace' : 'create')
}

export function progressOf(activity: string): CallOptions {
  return { onProgress: (fraction) => showProgress(`${activity} ${percent(fraction)}`) }
}
