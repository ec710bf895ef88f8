import type { ExportFormat, ModelFile } from '#shared/model-file.ts'
import { writeJson } from './json.ts'

export { parseModelFile } from './json.ts'

/** The bytes of an exported model. Generated code is named after `outputFileName`, a name or a path. */
export async function exportModel(
  file: ModelFile,
  format: ExportFormat,
  outputFileName: string,
): Promise<Uint8Array> {
  if (format !== 'json') throw new Error(`${outputFileName}: the ${format} format is not written yet`)
  return new TextEncoder().encode(writeJson(file))
}
