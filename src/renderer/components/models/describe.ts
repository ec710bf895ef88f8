import { t } from '#renderer/appearance.ts'
import { formatTick } from '#renderer/charts/axes.ts'
import { modelText } from '#shared/locales/model-pages.ts'
import type { ModelInput } from '#shared/model.ts'
import type { StoredModel } from '#shared/stored-models.ts'
import { formatNumber } from '#shared/text.ts'

const LISTED_LABELS = 50
const MOST_DIGITS = 10

export function pathOf(stored: StoredModel): string {
  return 'run' in stored ? `/models/${stored.run}` : `/models/imported/${stored.imported}`
}

/** "-5 to 5", or "red, white". */
export function rangeOf(input: ModelInput): string {
  if (input.kind === 'number') {
    const [min, max] = [input.min, input.max].map((end) =>
      formatTick(end, (input.max - input.min) / 100 || Infinity),
    )
    return t(modelText.between(min, max))
  }
  const labels = input.levels.slice(0, LISTED_LABELS).map((label) => label ?? t(modelText.missing))
  return labels.join(', ') + (input.levels.length > LISTED_LABELS ? '…' : '')
}

/** A prediction and the ends of its interval, with as many digits as tell the three apart. */
export function figuresOf(predicted: number, halfWidth?: number): { value: string; interval: string } {
  const decade = (value: number): number => Math.floor(Math.log10(Math.abs(value)))
  const needed = halfWidth ? decade(predicted) - decade(halfWidth) + 2 : 0
  const format = (value: number): string =>
    needed > 4 && Number.isFinite(value)
      ? value.toPrecision(Math.min(MOST_DIGITS, needed))
      : formatNumber(value)
  return {
    value: format(predicted),
    interval:
      halfWidth === undefined
        ? ''
        : t(modelText.between(format(predicted - halfWidth), format(predicted + halfWidth))),
  }
}
