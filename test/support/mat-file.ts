import { range } from './columns.ts'

/** An uncompressed MAT file of doubles that count up from 1, from shapes by name. */
export function matOf(shapes, order = 'LE') {
  const words = (...values) => {
    const bytes = Buffer.alloc(4 * values.length)
    values.forEach((value, index) => bytes[`writeUInt32${order}`](value, 4 * index))
    return bytes
  }
  const element = (type, ...parts) => {
    const data = Buffer.concat(parts)
    return Buffer.concat([words(type, data.length), data, Buffer.alloc(-data.length & 7)])
  }
  const matrices = Object.entries(shapes).map(([name, [rows, columns]]) => {
    const values = Buffer.from(Float64Array.from(range(rows * columns, (index) => index + 1)).buffer)
    const header = [element(6, words(6, 0)), element(5, words(rows, columns)), element(1, Buffer.from(name))]
    return element(14, ...header, element(9, order === 'BE' ? values.swap64() : values))
  })
  return Buffer.concat([
    Buffer.from('MATLAB 5.0 MAT-file'.padEnd(124) + (order === 'BE' ? '\x01\0MI' : '\0\x01IM')),
    ...matrices,
  ])
}
