// Compiles the AssemblyScript kernel to out/kernel.wasm, unless that is newer than its sources.
import { mkdirSync, readdirSync, renameSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

const script = fileURLToPath(import.meta.url)
const root = dirname(dirname(script))
const folder = 'src/main/engine/kernel/assembly'
const output = join(root, 'out/kernel.wasm')

const changed = (/** @type {string} */ path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0
const sources = [script, ...readdirSync(join(root, folder)).map((name) => join(root, folder, name))]

if (sources.some((source) => changed(source) >= changed(output))) {
  const { default: asc } = await import('assemblyscript/asc')
  const draft = `out/kernel.${process.pid}.wasm`
  mkdirSync(dirname(output), { recursive: true })
  const { error } = await asc.main(
    [
      [`${folder}/index.ts`, '--baseDir', root, '--outFile', draft],
      ['-O3', '--noAssert', '--disableWarning', '112', '--runtime', 'stub', '--use', 'abort='],
      ['--enable', 'simd,relaxed-simd,threads'],
      [
        '--importMemory',
        '--noExportMemory',
        '--sharedMemory',
        '--initialMemory',
        '1',
        '--maximumMemory',
        '65536',
      ],
    ].flat(),
    { stderr: process.stderr },
  )
  if (error) process.exit(1)
  renameSync(join(root, draft), output)
}
