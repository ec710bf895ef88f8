import { restoreWorkspace } from '#main/services/workspace.ts'
import type { AddCommands } from './session.ts'
import { print, printJson } from './terminal.ts'

export const addBackups: AddCommands = (program, openSession) => {
  program
    .command('backup')
    .description('save the whole workspace as one file')
    .argument('<file>')
    .option('--force', 'replace the file if it exists')
    .action(async (output: string, { force }: { force?: boolean }) => {
      const { call, files, json, folder } = openSession()
      await call('workspace.backUp', files.choose(output, force ? 'replace' : 'create'))
      if (json) printJson({ output })
      else print(`Saved ${folder} as ${output}`)
    })

  program
    .command('restore')
    .description('make a new workspace from a backup, in the folder given by --workspace')
    .argument('<file>')
    .action(async (backup: string) => {
      const { json, folder } = openSession()
      await restoreWorkspace(backup, folder)
      if (json) printJson({ workspace: folder })
      else print(`Restored ${backup} into ${folder}`)
    })
}
