export type Ticks = Record<'experiments' | 'runs', number[]>

export function nothingTicked(): Ticks {
  return { experiments: [], runs: [] }
}
