import { isUtf8 } from 'node:buffer'
import { AppError } from '#shared/errors.ts'
import { readingMessages } from '#shared/locales/reading.ts'
import { ENCODINGS } from '#shared/reading.ts'
import { Ambiguity, unlessDamaged } from './report.ts'

/** Small enough that a piece's cells die young, which keeps time and memory linear. */
const PIECE_BYTES = 1 << 16
// eslint-disable-next-line no-control-regex -- no text holds these
const CONTROL_CHARACTER = /[\0-\x08\x0e-\x19]/

/** Gives the encoding's standard name. */
export async function chooseEncoding(bytes: Uint8Array, chosen: string | undefined): Promise<string> {
  const label = chosen ?? (await detectEncoding(bytes))
  return unlessDamaged(
    () => new TextDecoder(label).encoding,
    () => readingMessages.unknownEncoding({ encoding: label }),
  )
}

async function detectEncoding(bytes: Uint8Array): Promise<string> {
  // Loading the detector takes longer than all the rest of a small command.
  if (isUtf8(bytes) && !bytes.includes(0)) return 'utf-8'
  const { chardet } = await import('jschardet')
  const includeEncodings = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'gb18030', 'windows-1252']
  const { encoding } = chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length })
  if (!encoding) throw new AppError(readingMessages.binaryFile())
  // Plain UTF-16 is told by its byte-order mark.
  if (encoding.toLowerCase() === 'utf-16') return bytes[0] === 0xfe ? 'utf-16be' : 'utf-16le'
  return encoding.replace(/-sig$/i, '').replace(/-([bl]e)$/i, '$1')
}

/** The text in pieces, each with the fraction of the file that has been read. */
export function* decode(bytes: Uint8Array, encoding: string): Generator<{ text: string; fraction: number }> {
  const decoder = new TextDecoder(encoding, { fatal: true })
  for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
    const end = Math.min(start + PIECE_BYTES, bytes.length)
    let text: string
    try {
      text = decoder.decode(bytes.subarray(start, end), { stream: end < bytes.length })
    } catch {
      const others = ENCODINGS.filter((other) => other !== encoding)
      const answers = others.map((other) => ({
        label: { en: other, zh: other },
        options: { encoding: other },
      }))
      throw new Ambiguity(readingMessages.wrongEncoding({ encoding }), answers)
    }
    if (start === 0 ? CONTROL_CHARACTER.test(text) : text.includes('\0'))
      throw new AppError(readingMessages.binaryFile())
    yield { text, fraction: end / bytes.length }
  }
}
