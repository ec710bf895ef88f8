import { AppError } from '#shared/errors.ts'
import { readingMessages } from '#shared/locales/reading.ts'
import { LIMITS } from '#shared/reading.ts'
import type { FileFormat } from '#shared/reading.ts'

const HDF5 = '\x89HDF\r\n\x1a\n'
const COMPOUND_FILE = '\xd0\xcf\x11\xe0'
const ENCRYPTED_PACKAGE = Buffer.from('EncryptedPackage', 'utf16le')
const ARCHIVES = ['\x1f\x8b', 'Rar!\x1a', '7z\xbc\xaf', '\xfd7zXZ']

/** By the first bytes, because a file's name is often wrong. */
export function formatOf(bytes: Buffer): FileFormat {
  if (bytes.length === 0) throw new AppError(readingMessages.emptyFile())
  if (bytes.length > LIMITS.bytes) throw new AppError(readingMessages.fileTooLarge())
  const start = bytes.toString('latin1', 0, 520)
  if (start.startsWith(HDF5) || start.startsWith(HDF5, 512) || start.startsWith('MATLAB 7.3 MAT-file'))
    return 'mat73'
  if (start.startsWith('MATLAB 5.0 MAT-file') || ['\0\x01IM', '\x01\0MI'].includes(start.slice(124, 128)))
    return 'mat5'
  if (start.startsWith('PK\x03\x04')) return 'xlsx'
  if (start.startsWith(COMPOUND_FILE)) {
    if (bytes.includes(ENCRYPTED_PACKAGE)) throw new AppError(readingMessages.passwordProtected())
    return 'xls'
  }
  // Excel 2 to 4, which old instruments still write, begins with a bare BOF record.
  if (
    start[0] === '\t' &&
    '\0\x02\x04\x08'.includes(start[1]) &&
    start[3] === '\0' &&
    bytes[2] <= 16 &&
    bytes[2] !== 9
  )
    return 'xls'
  if (ARCHIVES.some((signature) => start.startsWith(signature))) throw new AppError(readingMessages.archive())
  if (start.startsWith('%PDF-')) throw new AppError(readingMessages.binaryFile())
  if (/^# Created by Octave.*\r?\n# name:/.test(start)) throw new AppError(readingMessages.octaveText())
  return 'text'
}
