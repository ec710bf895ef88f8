import { readFile } from 'node:fs/promises'
import { exportModel, parseModelFile } from '#main/exporters/index.ts'
import { explainFileError } from '#shared/file-errors.ts'
import type { ExportFormat, ModelFile } from '#shared/model-file.ts'
import type { Language } from '#shared/text.ts'

export async function readModelFile(path: string): Promise<ModelFile> {
  return parseModelFile(
    await readFile(path).catch((error: unknown) => Promise.reject(explainFileError(error, path))),
  )
}

export function renderModel(request: {
  file: ModelFile
  format: ExportFormat
  name: string
  language?: Language
}): Promise<Uint8Array> {
  return exportModel(request.file, request.format, request.name, request.language)
}
