import { crc32, inflateRawSync } from 'node:zlib'
import { AppError } from '#shared/errors.ts'
import { readingMessages } from '#shared/locales/reading.ts'
import { LIMITS } from '#shared/reading.ts'

const END_OF_DIRECTORY = Buffer.from('PK\x05\x06', 'latin1')
const END_OF_DIRECTORY_64 = Buffer.from('PK\x06\x06', 'latin1')
/** In place of a size or an offset that stands in the ZIP64 field. */
const ELSEWHERE = 0xffffffff

interface Entry {
  name: string
  isStored: boolean
  checksum: number
  size: number
  packed: Buffer
}

/**
 * Unpacks the wanted parts of an archive. SheetJS would unpack all of them, with no bound on their size
 * and no look at their checksums. Throws a plain error for a damaged archive.
 */
export function unzip(archive: Buffer, wanted: RegExp): Map<string, Buffer> {
  const entries = listEntries(archive).filter(({ name }) => wanted.test(name))
  if (entries.reduce((sum, { size }) => sum + size, 0) > LIMITS.workbookBytes)
    throw new AppError(readingMessages.workbookTooLarge())
  return new Map(
    entries.map(({ name, isStored, checksum, size, packed }) => {
      const content = isStored
        ? packed
        : inflateRawSync(packed, { maxOutputLength: size + 1, chunkSize: size + 64 })
      if (content.length !== size || crc32(content) !== checksum) throw new Error(`${name} is damaged`)
      return [name, content]
    }),
  )
}

function listEntries(archive: Buffer): Entry[] {
  const directoryEnd = archive.lastIndexOf(END_OF_DIRECTORY)
  if (directoryEnd < 0) throw new Error('The archive has no directory')
  let at = archive.readUInt32LE(directoryEnd + 16)
  if (at === ELSEWHERE) at = Number(archive.readBigUInt64LE(archive.lastIndexOf(END_OF_DIRECTORY_64) + 48))

  const entries: Entry[] = []
  while (archive.toString('latin1', at, at + 4) === 'PK\x01\x02') {
    if (archive.readUInt16LE(at + 8) & 1) throw new AppError(readingMessages.passwordProtected())
    const [nameLength, extraLength, commentLength] = [28, 30, 32].map((field) =>
      archive.readUInt16LE(at + field),
    )
    const extraAt = at + 46 + nameLength
    let wideAt = extraAt
    while (wideAt < extraAt + extraLength && archive.readUInt16LE(wideAt) !== 1)
      wideAt += 4 + archive.readUInt16LE(wideAt + 2)
    wideAt -= 4
    const [size, packedSize, headerAt] = [24, 20, 42].map((field) => {
      const value = archive.readUInt32LE(at + field)
      return value === ELSEWHERE ? Number(archive.readBigUInt64LE((wideAt += 8))) : value
    })
    const start = headerAt + 30 + archive.readUInt16LE(headerAt + 26) + archive.readUInt16LE(headerAt + 28)
    entries.push({
      name: archive.toString('utf8', at + 46, extraAt).replaceAll('\\', '/'),
      isStored: archive.readUInt16LE(at + 10) === 0,
      checksum: archive.readUInt32LE(at + 16),
      size,
      packed: archive.subarray(start, start + packedSize),
    })
    at = extraAt + extraLength + commentLength
  }
  return entries
}
