// npm run check:data -- FOLDER [name…]
import { runParts } from '../scripts/run-parts.ts'

const [dataFolder, ...names] = process.argv.slice(2)
if (!dataFolder) throw new Error('Name the folder of public data: npm run check:data -- FOLDER')
await runParts(new URL('.', import.meta.url), names, dataFolder)
