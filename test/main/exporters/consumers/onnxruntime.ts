import { readFileSync } from 'node:fs'
import { numberRows } from './support.ts'

export const onnxruntime = {
  name: 'onnxruntime-web',
  format: 'onnx',
  probe: () => import('onnxruntime-web'),
  async predict(cases, folder) {
    const { env, InferenceSession, Tensor } = await import('onnxruntime-web')
    env.wasm.numThreads = 1
    const results = []
    for (const one of cases) {
      const rows = numberRows(one)
      const session = await InferenceSession.create(readFileSync(folder.file(`${one.id}.onnx`)))
      const { outputs } = await session.run({
        inputs: new Tensor('float64', rows.flat(), [rows.length, rows[0].length]),
      })
      const width = outputs.dims[1]
      results.push({ outputs: rows.map((_, row) => [...outputs.data.slice(row * width, (row + 1) * width)]) })
      await session.release()
    }
    return results
  },
}
