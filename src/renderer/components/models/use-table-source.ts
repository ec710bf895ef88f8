import { shallowRef, type ShallowRef } from 'vue'
import { call } from '#renderer/api.ts'
import { useAction } from '#renderer/composables/use-action.ts'
import { useDroppedFile } from '#renderer/composables/use-dropped-file.ts'
import { usePastedCells } from '#renderer/composables/use-pasted-cells.ts'
import type { TableSource } from '#shared/contract/files.ts'
import type { ReadOptions } from '#shared/reading.ts'

interface TableChoice {
  table: ShallowRef<{ source: TableSource; options: ReadOptions } | undefined>
  open(source: TableSource, options?: ReadOptions): void
  choose(): void
}

/** The table that the user has dropped, pasted or chosen for a model to read. */
export function useTableSource(onOpened: () => void): TableChoice {
  const table: TableChoice['table'] = shallowRef()
  function open(source: TableSource, options: ReadOptions = {}): void {
    table.value = { source, options }
    onOpened()
  }
  useDroppedFile(open)
  usePastedCells(open)

  const choosing = useAction(async () => {
    const file = await call('dialogs.open', 'table')
    if (file) open(file)
  })
  return { table, open, choose: () => void choosing.run() }
}
