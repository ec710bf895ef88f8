import type { VariableShape } from '#shared/reading.ts'

/** A real, two-dimensional numeric array. */
export interface Variable extends VariableShape {
  /** Column by column, as MATLAB stores it. Nothing is unpacked or converted before it is asked for. */
  load(): ArrayLike<number | bigint>
}

export interface MatFile {
  variables: Variable[]
  /** The names of what is not such an array: tables, cell arrays, text, sparse and complex arrays. */
  unreadable: string[]
  close?(): void
}

/** Structs are searched this deep. */
export const DEEPEST_STRUCT = 4
