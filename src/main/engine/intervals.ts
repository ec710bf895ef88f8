// Split conformal prediction: a new row's error is no likelier than a held-out row's to rank anywhere
// among theirs, so the k-th smallest of n held-out errors bounds it with probability k / (n + 1).
import { modelMessages } from '#shared/locales/models.ts'
import type { Assessment } from '#shared/model-file.ts'
import type { Message } from '#shared/text.ts'

/** Keeps a product such as 0.7 × 10 from rounding up past its whole number. */
const ROUNDING = 1e-9

export interface IntervalWidths {
  /** One a target: its interval is the prediction plus or minus this. Null when `notices` says why not. */
  halfWidths: number[] | null
  notices: Message[]
}

export function intervalWidths(assessment: Assessment | null, level: number): IntervalWidths {
  const residuals = assessment?.residuals ?? [[]]
  const rows = residuals.reduce((fewest, { length }) => Math.min(fewest, length), Infinity)
  const needed = Math.ceil(level / (1 - level) - ROUNDING)
  if (rows < needed)
    return { halfWidths: null, notices: [modelMessages.tooFewForInterval({ level, rows, needed })] }
  const halfWidths = residuals.map((errors) => {
    const rank = Math.ceil((errors.length + 1) * level - ROUNDING)
    return Float64Array.from(errors).sort()[rank - 1]
  })
  return { halfWidths, notices: [] }
}
