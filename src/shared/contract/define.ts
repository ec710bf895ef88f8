import * as z from 'zod/mini'

/** One row of the contract: how a call's input is checked, and what it returns. */
export interface Call<Schema extends z.ZodMiniType = z.ZodMiniType, Output = unknown> {
  input: Schema
  /** Never set; it only carries the type. */
  output?: Output
}

export function takes<Schema extends z.ZodMiniType>(
  input: Schema,
): { returns<Output = undefined>(): Call<Schema, Output> } {
  return { returns: () => ({ input }) }
}

export const nothing = z.undefined()
export const id = z.int().check(z.positive())
