import { constants, inflateSync } from 'node:zlib'
import { AppError } from '#shared/errors.ts'
import { readingMessages } from '#shared/locales/reading.ts'
import { LIMITS } from '#shared/reading.ts'
import { DEEPEST_STRUCT } from './variable.ts'
import type { MatFile } from './variable.ts'

// A MAT-file of version 5 or 7 is a 128-byte header and then tagged elements, which nest.
const HEADER_BYTES = 128
const TAG_BYTES = 8
const Type = { matrix: 14, compressed: 15 }
const Class = { struct: 2, firstNumeric: 6, lastNumeric: 15, opaque: 17 }
const COMPLEX_FLAG = 0x800

type NumberArrayType = { new (buffer: ArrayBuffer): ArrayLike<number | bigint>; BYTES_PER_ELEMENT: number }

/** By element type. MATLAB stores doubles that happen to be whole in the smallest type that holds them. */
const ARRAY_TYPES: Record<number, NumberArrayType | undefined> = {
  1: Int8Array,
  2: Uint8Array,
  3: Int16Array,
  4: Uint16Array,
  5: Int32Array,
  6: Uint32Array,
  7: Float32Array,
  9: Float64Array,
  12: BigInt64Array,
  13: BigUint64Array,
}

interface Element {
  type: number
  data: Buffer
}

/** Throws a plain error for a damaged file. */
export function readMat5(bytes: Buffer): MatFile {
  const isBigEndian = bytes.toString('latin1', HEADER_BYTES - 2, HEADER_BYTES) === 'MI'
  const wordAt = (data: Buffer, at: number): number =>
    isBigEndian ? data.readUInt32BE(at) : data.readUInt32LE(at)
  const file: MatFile = { variables: [], unreadable: [] }
  let unpackedBytes = 0

  function* elementsOf(data: Buffer): Generator<Element, undefined> {
    for (let at = 0; at < data.length;) {
      const tag = wordAt(data, at)
      // Up to four bytes share the tag's eight, with their count in its upper half.
      const isSmall = tag >>> 16 !== 0
      const [type, size, start] = isSmall
        ? [tag & 0xffff, tag >>> 16, at + 4]
        : [tag, wordAt(data, at + 4), at + TAG_BYTES]
      if (start + size > data.length) throw new Error('An element runs past the end')
      yield { type, data: data.subarray(start, start + size) }
      at = type === Type.compressed ? start + size : at + Math.ceil((start + size - at) / 8) * 8
    }
  }

  function unpack(packed: Buffer): Element | undefined {
    const start = inflateSync(packed.subarray(0, 1024), { finishFlush: constants.Z_SYNC_FLUSH })
    const size = TAG_BYTES + wordAt(start, 4)
    if ((unpackedBytes += size) > LIMITS.bytes) throw new AppError(readingMessages.unpacksTooLarge())
    return elementsOf(inflateSync(packed, { maxOutputLength: size + TAG_BYTES, chunkSize: size + 64 })).next()
      .value
  }

  function numbersOf({ type, data }: Element, count?: number): () => ArrayLike<number | bigint> {
    const NumberArray = ARRAY_TYPES[type]
    const size = NumberArray?.BYTES_PER_ELEMENT ?? 0
    if (!NumberArray || data.length !== size * (count ?? Math.floor(data.length / size)))
      throw new Error('Not numbers')
    return () => {
      // A copy, because the data need not be aligned.
      const copy = new Uint8Array(data)
      if (isBigEndian) for (let at = 0; at < copy.length; at += size) copy.subarray(at, at + size).reverse()
      return new NumberArray(copy.buffer)
    }
  }

  function readMatrix(matrix: Element | undefined, path: string[]): void {
    if (matrix?.type !== Type.matrix) throw new Error('Not a matrix')
    if (matrix.data.length === 0) return
    const elements = elementsOf(matrix.data)
    const next = (): Element => {
      const { value } = elements.next()
      if (!value) throw new Error('An element is missing')
      return value
    }
    const flags = wordAt(next().data, 0)
    const arrayClass = flags & 0xff
    const shape = arrayClass === Class.opaque ? [] : Array.from(numbersOf(next())(), Number)
    const ownName = next().data.toString()
    const names = path.length > 0 ? path : [ownName]
    const name = names.join('.')
    // The inner workings of objects are stored as a variable with no name.
    if (name === '') return
    if (shape.some((length) => !Number.isInteger(length) || length < 0)) throw new Error('Not a shape')

    const [rows, columns] = shape
    const isNumeric =
      arrayClass >= Class.firstNumeric && arrayClass <= Class.lastNumeric && !(flags & COMPLEX_FLAG)
    if (shape.length === 2 && isNumeric) {
      if (rows * columns > 0)
        file.variables.push({ name, rows, columns, load: numbersOf(next(), rows * columns) })
    } else if (
      arrayClass === Class.struct &&
      shape.every((length) => length === 1) &&
      path.length < DEEPEST_STRUCT
    ) {
      const [fieldLength, fields] = [wordAt(next().data, 0), next().data]
      for (let at = 0; at < fields.length; at += fieldLength)
        readMatrix(next(), [...names, fields.toString('utf8', at, at + fieldLength).split('\0')[0]])
    } else file.unreadable.push(name)
  }

  if (bytes.length < HEADER_BYTES) throw new Error('The header is cut short')
  for (const element of elementsOf(bytes.subarray(HEADER_BYTES)))
    readMatrix(element.type === Type.compressed ? unpack(element.data) : element, [])
  return file
}
