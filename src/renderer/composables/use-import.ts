import { shallowRef } from 'vue'
import type { TableSource } from '#shared/contract/files.ts'
import type { Dataset } from '#shared/records.ts'

export interface ImportRequest {
  /** Tells one opening of the dialog from the next. */
  key: number
  source: TableSource
  /** Takes the imported dataset. Without it, the dialog offers to train on it. */
  take?: (dataset: Dataset) => unknown
}

export const importRequest = shallowRef<ImportRequest | null>(null)
let openings = 0

export function openImport(source: TableSource, take?: ImportRequest['take']): void {
  importRequest.value = { key: ++openings, source, take }
}
