// The entry of the command line.
import { runCommandLine } from '#main/cli/program.ts'
import { spawnWorker } from '#main/cli/spawn.ts'

void runCommandLine(process.argv.slice(2), spawnWorker(new URL('job.cjs', import.meta.url))).then(
  (status) => (process.exitCode = status),
)
