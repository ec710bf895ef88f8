import { shallowRef } from 'vue'
import type { Selection } from '#shared/history.ts'

export type Ticks = Required<Selection>

export function nothingTicked(): Ticks {
  return { experiments: [], runs: [] }
}

/** Shared by the Runs page and the experiments' pages, so that runs from several of them can be compared. */
export const ticks = shallowRef(nothingTicked())
