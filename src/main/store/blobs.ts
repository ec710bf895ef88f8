// Typed arrays are stored as their bytes, which are little-endian on every platform that Electron runs on.

export function toBlob(...arrays: ArrayBufferView[]): Buffer {
  const parts = arrays.map(({ buffer, byteOffset, byteLength }) =>
    Buffer.from(buffer, byteOffset, byteLength),
  )
  return parts.length === 1 ? parts[0] : Buffer.concat(parts)
}

/** A copy, because a blob need not be aligned for the type that views it. */
export function bufferOf(blob: Uint8Array): ArrayBuffer {
  return new Uint8Array(blob).buffer
}

/** Undoes `toBlob` for `count` Float64Arrays of one length. */
export function splitFloats(blob: Uint8Array, count: number): Float64Array[] {
  const size = blob.length / count
  return Array.from(
    { length: count },
    (_, i) => new Float64Array(bufferOf(blob.subarray(i * size, (i + 1) * size))),
  )
}
