import type { ModelTarget, Scaling } from '#shared/model.ts'
import type { ScalingName } from '#shared/settings.ts'

interface LearnedScaling extends Scaling {
  min: number
  max: number
}

/** `values` holds at least one value, and none that is missing. */
export function learnScaling(values: Float64Array, scaling: ScalingName): LearnedScaling {
  let [min, max] = [Infinity, -Infinity]
  for (let i = 0; i < values.length; i++) {
    if (values[i] < min) min = values[i]
    if (values[i] > max) max = values[i]
  }
  // Halving first keeps the range of huge values finite.
  const [middle, radius] = [min / 2 + max / 2, max / 2 - min / 2]
  // Values that differ in their last bits alone, like 0.3 and 0.1 + 0.2, are one value.
  const isConstant = radius <= 4 * Number.EPSILON * Math.abs(middle) || !Number.isFinite(1 / radius)
  if (isConstant) return { min, max, offset: min, scale: 0 }
  if (scaling === 'symmetric') return { min, max, offset: middle, scale: 1 / radius }
  if (scaling === 'unit') return { min, max, offset: min, scale: 0.5 / radius }

  let [mean, variance] = [0, 0]
  for (let i = 0; i < values.length; i++) mean += (values[i] - middle) / radius
  mean /= values.length
  for (let i = 0; i < values.length; i++) variance += ((values[i] - middle) / radius - mean) ** 2
  variance /= values.length
  return { min, max, offset: middle + mean * radius, scale: 1 / radius / Math.sqrt(variance) }
}

/** Scales `values` in place, and says how it did. */
export function scaleInPlace(values: Float64Array, scaling: ScalingName): LearnedScaling {
  const learned = learnScaling(values, scaling)
  const { offset, scale } = learned
  for (let i = 0; i < values.length; i++) values[i] = (values[i] - offset) * scale
  return learned
}

/** A target's scaling runs the other way: from the network's output to the target's own units. */
export function targetOf(name: string, { scale, ...rest }: LearnedScaling): ModelTarget {
  return { name, ...rest, scale: scale === 0 ? 0 : 1 / scale }
}
