import { AppError } from '#shared/errors.ts'
import { readingMessages } from '#shared/locales/reading.ts'
import { ENCODINGS } from '#shared/reading.ts'
import { Ambiguity, unlessDamaged, type Report } from './report.ts'

/** Small enough that a piece's cells die young, which keeps time and memory linear. */
const PIECE_BYTES = 1 << 16
/** The detector takes 20 ms a megabyte. Past these, a byte that does not fit makes the reader ask. */
const DETECTED_BYTES = 2_000_000
// eslint-disable-next-line no-control-regex -- no text holds these
const CONTROL_CHARACTER = /[\0-\x08\x0e-\x19]/

/** Gives the encoding's standard name. */
export async function chooseEncoding(bytes: Uint8Array, { options, notices }: Report): Promise<string> {
  const label = options.encoding ?? (await detectEncoding(bytes))
  const encoding = unlessDamaged(
    () => new TextDecoder(label).encoding,
    () => readingMessages.unknownEncoding({ encoding: label }),
  )
  // A few Chinese characters in GBK are often sound Windows-1252 as well, and the other way round.
  if (!options.encoding && !encoding.startsWith('utf'))
    notices.push(readingMessages.encodingTaken({ encoding }))
  return encoding
}

async function detectEncoding(bytes: Uint8Array): Promise<string> {
  /** The detector's names, and TextDecoder's. */
  const labels: Record<string, string> = {
    ascii: 'utf-8',
    'utf-8': 'utf-8',
    'utf-8-sig': 'utf-8',
    // The detector's name leaves out the byte order.
    'utf-16': bytes[0] === 0xfe ? 'utf-16be' : 'utf-16le',
    'utf-16-le': 'utf-16le',
    'utf-16-be': 'utf-16be',
    gb18030: 'gb18030',
    cp1252: 'windows-1252',
  }
  const sample = Buffer.from(bytes.subarray(0, DETECTED_BYTES + 1))
  // It also knows files by their first letters, and would take a header that starts with BMI for a bitmap.
  if (/[a-z]/i.test(String.fromCharCode(sample[0]))) sample.write('x')
  const { chardet } = await import('jschardet')
  const { encoding } = chardet.detect(sample, {
    includeEncodings: Object.keys(labels),
    compatNames: false,
    maxBytes: DETECTED_BYTES,
  })
  if (!encoding) throw new AppError(readingMessages.binaryFile())
  return labels[encoding]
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
