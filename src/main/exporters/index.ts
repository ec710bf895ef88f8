import { basename } from 'node:path'
import type { ExportFormat, ModelFile } from '#shared/model-file.ts'
import type { Language } from '#shared/text.ts'
import { writeC } from './c.ts'
import type { ExportRequest } from './header.ts'
import { writeJson } from './json.ts'
import { writeMatlab } from './matlab.ts'
import { writePython } from './python.ts'

export { parseModelFile } from './json.ts'

/** The two formats that need a library load it on demand. */
const WRITERS: Record<ExportFormat, (request: ExportRequest) => string | Promise<Uint8Array>> = {
  json: ({ file }) => writeJson(file),
  onnx: async (request) => (await import('./onnx.ts')).writeOnnx(request),
  python: writePython,
  matlab: writeMatlab,
  c: writeC,
  xlsx: async (request) => (await import('./xlsx.ts')).writeWorkbook(request),
}

/**
 * The bytes of an exported model. Generated code is named after `outputFileName`, a name or a path, and
 * `language` is that of its header.
 */
export async function exportModel(
  file: ModelFile,
  format: ExportFormat,
  outputFileName: string,
  language: Language = 'en',
): Promise<Uint8Array> {
  const content = await WRITERS[format]({ file, fileName: basename(outputFileName), language })
  return typeof content === 'string' ? new TextEncoder().encode(content) : content
}
