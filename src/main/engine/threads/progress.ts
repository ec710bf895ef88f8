import type { Curve, TrainingProgress } from '#shared/records.ts'

const INTERVAL_MS = 100

export interface ProgressMeter {
  advance(index: number, fraction: number, curve: Curve): void
  finish(index: number): void
  stop(): void
}

/** Sums up the runs, each by its share of the work. The first curve is reported at once, and the rest throttled. */
export function createProgressMeter(
  work: number[],
  report: (progress: TrainingProgress) => void,
): ProgressMeter {
  const total = work.reduce((sum, part) => sum + part, 0)
  const active = new Map<number, { fraction: number; curve: Curve }>()
  let finished = 0
  let hasNews = false
  let hasShownCurve = false
  let pause: NodeJS.Timeout | undefined

  function flush(): void {
    clearTimeout(pause)
    pause = undefined
    if (!hasNews) return
    hasNews = false
    pause = setTimeout(flush, INTERVAL_MS)
    const runs = [...active].sort(([a], [b]) => a - b)
    const done = runs.reduce((sum, [index, { fraction }]) => sum + fraction * work[index], finished)
    report({
      fraction: Math.min(1, done / total),
      active: runs.map(([index, { curve }]) => ({ index, curve })),
    })
  }

  return {
    advance(index, fraction, curve) {
      active.set(index, { fraction, curve })
      hasNews = true
      if (!pause || !hasShownCurve) flush()
      hasShownCurve = true
    },
    finish(index) {
      active.delete(index)
      finished += work[index]
      hasNews = true
      if (!pause) flush()
    },
    stop: () => clearTimeout(pause),
  }
}
