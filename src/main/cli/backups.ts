import { restoreWorkspace } from '#main/services/workspace.ts'
import { addForceOption, outputFile, type AddCommands } from './session.ts'
import { print, printJson } from './terminal.ts'

export const addBackups: AddCommands = (program, openSession) => {
  const command = program
    .command('backup')
    .description('save the whole workspace as one file')
    .argument('<file>')
  addForceOption(command).action(async (output: string, { force }: { force?: boolean }) => {
    const session = openSession()
    await session.call('workspace.backUp', outputFile(session, output, force))
    if (session.json) printJson({ output })
    else print(`Saved ${session.folder} as ${output}`)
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
