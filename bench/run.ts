// npm run bench -- [name…] [--data FOLDER]
import { availableParallelism, cpus } from 'node:os'
import { parseArgs } from 'node:util'
import { runParts } from '../scripts/run-parts.ts'

const { values, positionals } = parseArgs({ options: { data: { type: 'string' } }, allowPositionals: true })
console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Electron ${process.versions.electron}`)
await runParts(new URL('.', import.meta.url), positionals, { dataFolder: values.data })
