// Summaries of a list of numbers. Each gives NaN where the list is too short for it.

export function mean(values: ArrayLike<number>): number {
  let sum = 0
  for (let i = 0; i < values.length; i++) sum += values[i]
  return sum / values.length
}

/** Interpolates between neighbours, as NumPy does by default. */
export function quantile(values: ArrayLike<number>, share: number): number {
  const sorted = Float64Array.from(values).sort()
  const place = (sorted.length - 1) * share
  const [below, above] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]]
  return below === above ? (below ?? NaN) : below + (above - below) * (place % 1)
}

/** Of a sample, with n - 1 below. It sums in units of the range, so that no square overflows or vanishes. */
export function standardDeviation(values: ArrayLike<number>): number {
  const centre = mean(values)
  let [unit, squares] = [0, 0]
  for (let i = 0; i < values.length; i++) unit = Math.max(unit, Math.abs(values[i] - values[0]))
  if (unit > 0) for (let i = 0; i < values.length; i++) squares += ((values[i] - centre) / unit) ** 2
  return values.length < 2 ? NaN : unit * Math.sqrt(squares / (values.length - 1))
}

/** From 1 for the least. Equal values share the mean of their places. */
export function ranks(values: number[]): number[] {
  const sorted = Float64Array.from(values).sort()
  const places = new Map<number, [first: number, last: number]>()
  sorted.forEach((value, place) => places.set(value, [places.get(value)?.[0] ?? place, place]))
  return values.map((value) => mean(places.get(value) ?? []) + 1)
}
