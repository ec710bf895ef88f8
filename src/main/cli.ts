// The entry of the command line.
import { runCommandLine } from '#main/cli/program.ts'
import { spawnWorker } from '#main/cli/spawn.ts'

process.exitCode = await runCommandLine(
  process.argv.slice(2),
  spawnWorker(new URL('job.js', import.meta.url)),
)
