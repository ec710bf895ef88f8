import { randomUUID } from 'node:crypto'
import type { Dataset, Group } from 'h5wasm'
import { readingMessages } from '#shared/locales/reading.ts'
import { unlessDamaged } from '../report.ts'
import { DEEPEST_STRUCT } from './variable.ts'
import type { MatFile } from './variable.ts'

type Entity = ReturnType<Group['get']>

const NUMERIC_CLASS = /^(double|single|logical|u?int(8|16|32|64))$/
/** HDF5's classes of types; a complex number is a compound. */
const INTEGER_AND_FLOAT = [0, 1]

const isGroup = (entity: Entity): entity is Group =>
  entity !== null && 'type' in entity && entity.type === 'Group'
const isDataset = (entity: Entity): entity is Dataset =>
  entity !== null && 'type' in entity && entity.type === 'Dataset'

/** A MAT-file of version 7.3 is HDF5. The library sees only a copy in memory, never the disk. */
export async function readMat73(bytes: Uint8Array): Promise<MatFile> {
  // It is an ES module only, and stays outside the bundle.
  const { default: h5wasm } = await import('h5wasm')
  const library = await h5wasm.ready
  // Otherwise it prints its errors and carries on.
  library.activate_throwing_error_handler()
  const path = `/${randomUUID()}`
  library.FS.writeFile(path, bytes)
  let root: InstanceType<typeof h5wasm.File> | undefined
  const close = (): void => {
    library.FS.unlink(path)
    unlessDamaged(() => root?.close(), readingMessages.damagedMat)
  }
  try {
    const file: MatFile = { variables: [], unreadable: [], close }
    unlessDamaged(() => readGroup((root = new h5wasm.File(path, 'r')), [], file), readingMessages.damagedMat)
    return file
  } catch (error) {
    close()
    throw error
  }
}

function readGroup(group: Group, path: string[], file: MatFile): void {
  // #refs# and #subsystem# hold the insides of cell arrays and objects.
  for (const key of group.keys().filter((key) => !key.startsWith('#'))) {
    const entity = group.get(key)
    if (!isGroup(entity) && !isDataset(entity)) continue
    const name = [...path, key].join('.')
    const { attrs } = entity
    const matlabClass = attrs.MATLAB_class?.value
    if (attrs.MATLAB_empty) continue
    if (isGroup(entity)) {
      if ((matlabClass ?? 'struct') === 'struct' && path.length < DEEPEST_STRUCT)
        readGroup(entity, [...path, key], file)
      else file.unreadable.push(name)
      continue
    }
    const { shape, type } = entity.metadata
    if (
      !shape ||
      shape.length > 2 ||
      !INTEGER_AND_FLOAT.includes(type) ||
      !NUMERIC_CLASS.test(String(matlabClass ?? 'double'))
    ) {
      file.unreadable.push(name)
      continue
    }
    // HDF5 lists the dimensions in reverse.
    const [rows = 1, columns = 1] = shape.toReversed()
    const load = (): ArrayLike<number | bigint> => {
      const { value } = entity
      return typeof value === 'object' ? (value as Float64Array) : [Number(value)]
    }
    if (rows * columns > 0) file.variables.push({ name, rows, columns, load })
  }
}
